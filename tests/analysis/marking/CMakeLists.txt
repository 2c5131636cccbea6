pathreel_tests(marking
  pathreel_exports pathreel_marking pathreel_scenario nlohmann_json::nlohmann_json)
add_dependencies(marking_tests pathreel)
