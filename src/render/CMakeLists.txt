neonhold_module(render USES core content view gpu LIBRARIES SDL3::SDL3)
