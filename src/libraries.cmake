# Every library that the program needs. All that are missing or too old are named in one run.

# A compiler with a system root of its own, as conda's, cannot use the system's headers.
if(NOT /usr/include IN_LIST CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
  list(APPEND CMAKE_IGNORE_PATH /usr/include)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)

function(pathreel_report_missing needed)
  message(SEND_ERROR "pathreel needs ${needed}; see docs/installing.md")
endfunction()

# The target PkgConfig::NAME, from the pkg-config modules that follow.
macro(pathreel_pkg_config name needed)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET ${ARGN})
  if(NOT ${name}_FOUND)
    pathreel_report_missing("${needed}")
  endif()
endmacro()

# The version is compared here, since some packages accept only their own major version.
macro(pathreel_cmake_package name version)
  find_package(${name} QUIET)
  if(NOT ${name}_FOUND OR ${name}_VERSION VERSION_LESS ${version})
    pathreel_report_missing("${name} ${version} or newer")
  endif()
endmacro()

pathreel_pkg_config(libav "FFmpeg 5.1 or newer"
  libavformat libavcodec libavutil>=57.28 libswresample libswscale)
pathreel_pkg_config(cairo "Cairo 1.16 or newer" cairo>=1.16 cairo-pdf cairo-svg)
pathreel_pkg_config(pango "Pango 1.44 or newer, with fontconfig" pangocairo>=1.44 pangoft2 fontconfig)
pathreel_pkg_config(glib "GLib 2" glib-2.0)
pathreel_pkg_config(graphviz "Graphviz 2.42 or newer" libcgraph>=2.42 libgvc)
pathreel_pkg_config(png "libpng 1.6 or newer" libpng>=1.6)
pathreel_pkg_config(webp "libwebp 1.0 or newer" libwebp>=1.0)
pathreel_pkg_config(xxhash "xxHash 0.8 or newer" libxxhash>=0.8)
pathreel_pkg_config(yaml_cpp "yaml-cpp 0.7 or newer" yaml-cpp>=0.7)
pathreel_pkg_config(zstd "zstd 1.4 or newer" libzstd>=1.4)
pathreel_pkg_config(pugixml "pugixml 1.11 or newer" pugixml>=1.11)
pathreel_cmake_package(CLI11 2.1)
pathreel_cmake_package(FastFloat 3.4)
pathreel_cmake_package(fmt 9.0)
pathreel_cmake_package(nlohmann_json 3.9)

# libosmium and protozero are only headers. conda-forge may lack them, so they are optional.
find_path(PATHREEL_OSMIUM osmium/version.hpp)
find_path(PATHREEL_PROTOZERO protozero/version.hpp)
if(PATHREEL_OSMIUM AND PATHREEL_PROTOZERO)
  set(reads_osm ON)
  find_package(BZip2 REQUIRED)
  find_package(EXPAT REQUIRED)
  find_package(ZLIB REQUIRED)
else()
  message(NOTICE "Without libosmium 2.18 and protozero 1.7, this build cannot read OpenStreetMap "
    "extracts; see docs/installing.md")
endif()

# Lets TARGET open libraries of the pkg-config result PACKAGE late, with LazyLibrary. For each
# name that follows, the macro PATHREEL_LIB_name is the file's name with its major version.
function(pathreel_open_late target package)
  target_include_directories(${target} SYSTEM PUBLIC ${${package}_INCLUDE_DIRS})
  foreach(name ${ARGN})
    set(library ${pkgcfg_lib_${package}_${name}})
    file(REAL_PATH "${library}" file)
    cmake_path(GET file FILENAME file)
    string(REGEX REPLACE "(\\.[0-9]+)(\\.[0-9]+)+" "\\1" file "${file}")
    target_compile_definitions(${target} PRIVATE PATHREEL_LIB_${name}="${file}")
    # This puts the folder on the program's run path.
    cmake_path(GET library PARENT_PATH folder)
    target_link_directories(${target} INTERFACE ${folder})
    set_property(GLOBAL APPEND PROPERTY pathreel_late_libraries ${file})
  endforeach()
endfunction()
