neonhold_module(flock USES core content physics nav LIBRARIES hwy::hwy)
# Every x86 vector width, and plain C++. The AVX-512 variants would differ in nothing that the kernels use.
set_source_files_properties(kernels.cpp PROPERTIES COMPILE_DEFINITIONS
  "HWY_COMPILE_ALL_ATTAINABLE;HWY_DISABLED_TARGETS=(HWY_SSE2|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2)")
set_source_files_properties(body_index.cpp cell_sums.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS "-O3;-fno-trapping-math") # Vectorises them.
