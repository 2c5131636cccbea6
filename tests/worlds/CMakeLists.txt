pathreel_tests(worlds pathreel_worlds pathreel_scenario PkgConfig::png)
