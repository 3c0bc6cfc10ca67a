neonhold_module(screens USES core content view settings replay scores ui input)
