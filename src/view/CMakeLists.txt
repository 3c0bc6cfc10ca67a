neonhold_module(view USES core content)
