neonhold_module(screens USES core content view settings ui input)
