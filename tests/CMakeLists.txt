find_package(GTest REQUIRED)
include(GoogleTest)

# Debian's packages are seen only by its own Python, which need not be first on the PATH.
find_program(PATHREEL_PYTHON python3 HINTS /usr/bin REQUIRED)
set(python_test ${CMAKE_COMMAND} -E env PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support
  ${PATHREEL_PYTHON} -B)

# A test that fails for lack of an optional part counts as skipped.
if(NOT reads_osm)
  list(APPEND lacking "built without libosmium")
endif()
find_program(PATHREEL_ESPEAK espeak-ng)
if(NOT PATHREEL_ESPEAK)
  list(APPEND lacking espeak-ng)
endif()
if(lacking)
  list(JOIN lacking "|" lacking)
  set(skip_properties PROPERTIES SKIP_REGULAR_EXPRESSION "${lacking}")
endif()

# Optimising the tests themselves would take far longer than it saves.
add_compile_options(-O0)

# The programs find the fonts from here, as an installed one does from its bin.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Each test program takes from this archive only the helpers that it calls.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.hpp)
add_library(test_support STATIC ${support_sources})
set_target_properties(test_support PROPERTIES UNITY_BUILD OFF)
target_include_directories(test_support PUBLIC . ../src ../render)
target_link_libraries(test_support PUBLIC GTest::gmock fmt::fmt)
target_compile_definitions(test_support PRIVATE
  PATHREEL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PATHREEL_BUILD_DIR="${PROJECT_BINARY_DIR}"
  PATHREEL_PYTHON="${PATHREEL_PYTHON}")

# The program NAME_tests, from every source in the current folder, linked to the given libraries.
function(pathreel_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN} GTest::gmock_main)
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60 ${skip_properties})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/bench/.+/CMakeLists.txt$")
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
