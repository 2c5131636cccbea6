find_package(CLI11 REQUIRED)
pathreel_module(cli PUBLIC pipeline PRIVATE CLI11::CLI11)

add_executable(pathreel main.cpp)
target_link_libraries(pathreel PRIVATE pathreel_cli)
set_target_properties(pathreel PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
