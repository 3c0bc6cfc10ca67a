neonhold_module(ui USES core content view gpu LIBRARIES imgui::imgui)
