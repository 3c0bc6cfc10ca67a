neonhold_tests(window RUNS_GAME USES app LIBRARIES SDL3::SDL3 imgui::imgui)
