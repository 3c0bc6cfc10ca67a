neonhold_tests(window RUNS_GAME LIBRARIES SDL3::SDL3 imgui::imgui)
