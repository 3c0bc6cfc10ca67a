neonhold_module(settings USES core)
