pathreel_tests(cli pathreel_pipeline nlohmann_json::nlohmann_json)
add_dependencies(cli_tests pathreel manual)
