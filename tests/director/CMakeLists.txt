neonhold_tests(director USES ui game LIBRARIES imgui::imgui)
