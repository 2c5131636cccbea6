cmake_minimum_required(VERSION 3.22)
project(pathreel VERSION 2.0.0 LANGUAGES CXX
  DESCRIPTION "Turns a short scenario into side-by-side videos of search algorithms")

option(PATHREEL_TESTS "Build the tests" ON)
option(PATHREEL_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12) OR
   (CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(SEND_ERROR "pathreel needs g++ 12 or clang 14, or newer, and this compiler's version is "
    "${CMAKE_CXX_COMPILER_VERSION}; see docs/installing.md")
endif()

# Fused multiply-add would make results depend on the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC raises these falsely inside std::optional, std::string, std::variant and std::vector.
  add_compile_options(-Wno-maybe-uninitialized
    $<$<VERSION_LESS:$<CXX_COMPILER_VERSION>,13>:-Wno-restrict> -Wno-stringop-overread)
endif()
if(PATHREEL_WERROR)
  add_compile_options(-Werror)
endif()

include(GNUInstallDirs)
include(src/libraries.cmake)
# An installed program finds the libraries of conda or Homebrew where the built one does.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

# The library pathreel_NAME, from every source in the current folder but those of the module in
# its sub-folder EXCLUDE.
function(pathreel_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "PUBLIC;PRIVATE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(arg_EXCLUDE)
    file(GLOB_RECURSE excluded ${arg_EXCLUDE}/*)
    list(REMOVE_ITEM sources ${excluded})
  endif()
  add_library(pathreel_${name} STATIC CMakeLists.txt ${sources})
  set_target_properties(pathreel_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(pathreel_${name} PUBLIC
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/render)
  list(TRANSFORM arg_PUBLIC PREPEND pathreel_)
  target_link_libraries(pathreel_${name} PUBLIC ${arg_PUBLIC} PRIVATE fmt::fmt ${arg_PRIVATE})
endfunction()

foreach(folder
    src/base src/libav src/language src/trace src/search/core src/worlds src/search src/scenario
    src/analysis/stats src/analysis/study src/analysis/compare src/analysis/marking
    src/analysis/exports
    render/storyboard render/style render/words render/timeline render/canvas
    render/paint render/views render/layouts render/encode render/player
    src/pipeline src/cli)
  add_subdirectory(${folder})
endforeach()

# These modules do a negligible part of any run, and compile in two thirds of the time this way.
foreach(module language scenario exports storyboard style words player pipeline cli)
  target_compile_options(pathreel_${module} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

if(PATHREEL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

install(DIRECTORY scenarios DESTINATION ${CMAKE_INSTALL_DATADIR}/pathreel)
install(DIRECTORY docs TYPE DOC PATTERN __pycache__ EXCLUDE)
install(FILES README.md TYPE DOC)
install(FILES docs/LICENSE TYPE DOC RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The pathreel authors <pathreel@example.org>" CACHE STRING
  "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
  "Records every step of a search on a grid, a graph or a sliding puzzle, and\ndraws it as MP4, GIF, slides and worksheets, with live statistics.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The search for linked libraries misses those that are opened late. libgvc.so.6 is in libgvc6.
get_property(late_libraries GLOBAL PROPERTY pathreel_late_libraries)
list(TRANSFORM late_libraries REPLACE "\\.so\\." "")
list(JOIN late_libraries ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS espeak-ng)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk")
include(CPack)
