pathreel_module(base PRIVATE FastFloat::fast_float Iconv::Iconv nlohmann_json::nlohmann_json
  PkgConfig::xxhash Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(pathreel_base PRIVATE PATHREEL_VERSION="${PROJECT_VERSION}")
