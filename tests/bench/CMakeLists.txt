# Benchmarks compare with yardsticks of their own, which must be optimised like the program.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "-ffp-contract=off;-Wall;-Wextra")

file(GLOB benchmarks CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(benchmark ${benchmarks})
  cmake_path(GET benchmark PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
