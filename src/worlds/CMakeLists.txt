find_package(PNG REQUIRED)
pathreel_module(worlds PUBLIC trace search_core PRIVATE PNG::PNG)
