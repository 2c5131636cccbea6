find_package(nlohmann_json 3.9 REQUIRED)
find_package(Iconv REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pathreel_module(base PRIVATE
  PkgConfig::XXHASH Iconv::Iconv Threads::Threads nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_definitions(pathreel_base PRIVATE PATHREEL_VERSION="${PROJECT_VERSION}")
