find_package(PNG REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pathreel_tests(worlds pathreel_worlds pathreel_scenario PNG::PNG PkgConfig::STB)
