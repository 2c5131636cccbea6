find_package(PNG REQUIRED)
pathreel_tests(world pathreel_world pathreel_scenario PNG::PNG)
