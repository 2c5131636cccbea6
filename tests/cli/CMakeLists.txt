find_package(nlohmann_json REQUIRED)
pathreel_tests(cli pathreel_pipeline nlohmann_json::nlohmann_json)
add_dependencies(cli_tests pathreel manual)

add_test(NAME cli.Gallery.WorksInChromium
  COMMAND /usr/bin/env PATH=/usr/bin:$ENV{PATH} python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/gallery_test.py
    $<TARGET_FILE:pathreel>)
set_tests_properties(cli.Gallery.WorksInChromium PROPERTIES SKIP_RETURN_CODE 77)
