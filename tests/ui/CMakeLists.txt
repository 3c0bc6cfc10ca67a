neonhold_tests(ui USES ui screens render LIBRARIES imgui::imgui)
