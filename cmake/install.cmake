# The component "game": lib/neonhold holds the program with all that it needs, and bin/neonhold links to it.
set(home lib/neonhold)
install(TARGETS neonhold DESTINATION ${home} COMPONENT game)
install(DIRECTORY content DESTINATION ${home} COMPONENT game)
install(FILES ${PLAY_FONTS}/Play-Regular.ttf ${PLAY_FONTS}/Play-Bold.ttf DESTINATION ${home}/fonts COMPONENT game)
install(FILES ${FALLBACK_FONT} DESTINATION ${home} RENAME fallback.ttf COMPONENT game)
install(FILES packaging/neonhold.desktop DESTINATION share/applications COMPONENT game)
install(FILES packaging/neonhold.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT game)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/neonhold COMPONENT game)
install(DIRECTORY docs DESTINATION share/doc/neonhold COMPONENT game)
install(CODE "
  cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
  execute_process(COMMAND [[${PROJECT_SOURCE_DIR}/packaging/bundle]] \"\$ENV{DESTDIR}\${prefix}\" [[${PROJECT_BINARY_DIR}/neonhold]]
                  [[${PLAY_FONTS}/Play-Bold.ttf]] [[${FALLBACK_FONT}]] COMMAND_ERROR_IS_FATAL ANY)"
  COMPONENT game)
