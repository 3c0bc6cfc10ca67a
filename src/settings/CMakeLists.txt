neonhold_module(settings USES core content view LIBRARIES SDL3::SDL3)
