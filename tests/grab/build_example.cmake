# Builds and runs the example as a project of its own, with the compiler of the build folder BUILD.
# WAY is "installed" (find_package) or "subdirectory" (add_subdirectory of SOURCE).
set(inherited CMAKE_CXX_COMPILER CMAKE_CXX_COMPILER_LAUNCHER CMAKE_CXX_FLAGS CMAKE_MAKE_PROGRAM Jolt_DIR)
load_cache(${BUILD} READ_WITH_PREFIX outer_ ${inherited})
foreach(name ${inherited})
  list(APPEND options "-D${name}=${outer_${name}}")
endforeach()

set(folder ${BUILD}/grab-example-${WAY})
file(REMOVE_RECURSE ${folder})
if(WAY STREQUAL installed)
  execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component grab --prefix ${folder}/prefix
                  COMMAND_ERROR_IS_FATAL ANY)
  list(APPEND options -DCMAKE_PREFIX_PATH=${folder}/prefix)
else()
  list(APPEND options -DGRAB_SOURCE=${SOURCE} -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
endif()

execute_process(COMMAND ${CMAKE_COMMAND} -S ${SOURCE}/example -B ${folder} -G Ninja ${options}
                        -DCMAKE_BUILD_TYPE=RelWithDebInfo -DCMAKE_CXX_FLAGS_RELWITHDEBINFO=-DNDEBUG
                        -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${folder} --parallel 1 COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${folder}/climber COMMAND_ERROR_IS_FATAL ANY)
