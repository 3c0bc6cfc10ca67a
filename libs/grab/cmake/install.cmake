include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/neonhold)
write_basic_package_version_file(neonholdConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS neonhold_grab EXPORT neonholdTargets ARCHIVE COMPONENT grab INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE COMPONENT grab)
install(EXPORT neonholdTargets NAMESPACE neonhold:: DESTINATION ${package} COMPONENT grab)
install(FILES cmake/neonholdConfig.cmake ${PROJECT_BINARY_DIR}/neonholdConfigVersion.cmake DESTINATION ${package}
        COMPONENT grab)
