pathreel_tests(player pathreel_base)
add_dependencies(player_tests pathreel)

add_test(NAME player.WorksInChromium
  COMMAND ${python_test} ${CMAKE_CURRENT_SOURCE_DIR}/player_test.py $<TARGET_FILE:pathreel>)
set_tests_properties(player.WorksInChromium PROPERTIES SKIP_RETURN_CODE 77)
