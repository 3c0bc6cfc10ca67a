neonhold_module(tutorial USES core content view game)
