find_package(PNG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pathreel_module(worlds PUBLIC trace search_core PRIVATE PNG::PNG PkgConfig::STB)

# Neither library may slow the start of the program, so cgraph is opened when a file needs it and
# pugixml is linked in. Two readers stay out of unity builds, for their macros and heavy headers.
pkg_check_modules(cgraph REQUIRED libcgraph)
find_library(pugixml_library NAMES libpugixml.a pugixml REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
target_include_directories(pathreel_worlds SYSTEM PRIVATE ${cgraph_INCLUDEDIR})
target_link_libraries(pathreel_worlds PRIVATE ${pugixml_library} nlohmann_json::nlohmann_json)
set_source_files_properties(graph/files/dot_graph.cpp graph/files/node_link.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# libosmium is all headers, and heavy ones, so the one file that includes them stays out too.
find_path(osmium_headers osmium/version.hpp REQUIRED)
find_package(BZip2 REQUIRED)
find_package(EXPAT REQUIRED)
find_package(ZLIB REQUIRED)
target_include_directories(pathreel_worlds SYSTEM PRIVATE ${osmium_headers})
target_link_libraries(pathreel_worlds PRIVATE BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB Threads::Threads)
set_source_files_properties(graph/roads/osm_extract.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
