pathreel_module(cli PUBLIC pipeline PRIVATE CLI11::CLI11)
# CLI11 is slow to compile, so the one file that includes it is built beside the others.
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(pathreel main.cpp)
target_link_libraries(pathreel PRIVATE pathreel_cli)
set_target_properties(pathreel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS pathreel)

add_executable(write_manual manual/main.cpp)
target_link_libraries(write_manual PRIVATE pathreel_cli fmt::fmt)
set(share ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${share}/man/man1/pathreel.1 COMMAND write_manual ${share}
  DEPENDS write_manual COMMENT "Writing the manual page and the completions")
add_custom_target(manual ALL DEPENDS ${share}/man/man1/pathreel.1)
install(DIRECTORY ${share}/man ${share}/bash-completion ${share}/zsh TYPE DATA)
