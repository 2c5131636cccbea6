pathreel_tests(player pathreel_base)
add_dependencies(player_tests pathreel)

add_test(NAME player.WorksInChromium
  COMMAND /usr/bin/env PATH=/usr/bin:$ENV{PATH} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support
    python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/player_test.py $<TARGET_FILE:pathreel>)
set_tests_properties(player.WorksInChromium PROPERTIES SKIP_RETURN_CODE 77)
