find_package(PNG REQUIRED)
pathreel_module(worlds PUBLIC trace search PRIVATE PNG::PNG)
