find_package(PNG REQUIRED)
pathreel_module(world PUBLIC trace PRIVATE PNG::PNG)
