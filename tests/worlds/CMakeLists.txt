find_package(PNG REQUIRED)
pathreel_tests(worlds pathreel_worlds pathreel_scenario PNG::PNG)
