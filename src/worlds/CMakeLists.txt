pathreel_module(worlds PUBLIC trace search_core
  PRIVATE pathreel_libav PkgConfig::png PkgConfig::pugixml nlohmann_json::nlohmann_json)
pathreel_open_late(pathreel_worlds graphviz cgraph)
set_source_files_properties(graph/files/dot_graph.cpp PROPERTIES COMPILE_DEFINITIONS
  PATHREEL_DOT_SCANNER_IS_SHARED=$<VERSION_LESS:${graphviz_libcgraph_VERSION},13>)

if(reads_osm)
  target_include_directories(pathreel_worlds SYSTEM PRIVATE ${PATHREEL_OSMIUM} ${PATHREEL_PROTOZERO})
  target_link_libraries(pathreel_worlds PRIVATE
    BZip2::BZip2 EXPAT::EXPAT ZLIB::ZLIB Threads::Threads)
  set_source_files_properties(graph/roads/no_osm_reader.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(graph/roads/osm_extract.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# These readers stay out of unity builds, for their libraries' macros and heavy headers.
set_source_files_properties(graph/files/dot_graph.cpp graph/files/node_link.cpp
  graph/roads/osm_extract.cpp graph/roads/no_osm_reader.cpp grid/maps/images/libav_decoder.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
