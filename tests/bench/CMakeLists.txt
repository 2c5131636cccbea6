# Benchmarks compare with yardsticks of their own, which must be optimised like the program.
get_directory_property(options DIRECTORY ${PROJECT_SOURCE_DIR} COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

unset(CMAKE_RUNTIME_OUTPUT_DIRECTORY)
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(benchmark ${benchmarks})
  cmake_path(GET benchmark PARENT_PATH folder)
  add_subdirectory(${folder})
  get_directory_property(programs DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  add_dependencies(benchmarks ${programs})
endforeach()

# A ratio of two peaks does not depend on the machine's load, so it can run with the tests.
if(NOT CMAKE_CXX_FLAGS MATCHES sanitize)
  add_test(NAME bench.MemoryDoesNotGrowWithDuration
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/memory_ratio.sh $<TARGET_FILE:pathreel>)
endif()
