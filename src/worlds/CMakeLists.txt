find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pathreel_module(worlds PUBLIC trace search_core PRIVATE PNG::PNG PkgConfig::STB)
