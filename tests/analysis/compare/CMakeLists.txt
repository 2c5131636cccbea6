pathreel_tests(compare pathreel_marking pathreel_scenario)
target_sources(compare_tests PRIVATE ../marking/recorded.cpp)
