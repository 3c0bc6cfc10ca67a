# Linked to the game but compiled without its AVX2 flags, so that it can say when the processor lacks them.
add_executable(neonhold main.cpp)
target_include_directories(neonhold PRIVATE ..)
target_link_libraries(neonhold PRIVATE $<LINK_ONLY:neonhold_app>)
set_target_properties(neonhold PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_property(GLOBAL APPEND_STRING PROPERTY NEONHOLD_LAYERS "launcher app\n")
