neonhold_module(screens USES core content view settings scores ui input)
