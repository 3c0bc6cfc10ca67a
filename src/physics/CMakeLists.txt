neonhold_module(physics USES core content LIBRARIES Jolt::Jolt)
target_compile_options(neonhold_physics PRIVATE -fno-rtti) # Jolt has none, and these files derive from its classes.
set_target_properties(neonhold_physics PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
