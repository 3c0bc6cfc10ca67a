neonhold_module(input USES core content view settings LIBRARIES SDL3::SDL3)
