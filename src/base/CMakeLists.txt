find_package(nlohmann_json 3.9 REQUIRED)
find_package(Iconv REQUIRED)
pathreel_module(base
  PRIVATE Iconv::Iconv Threads::Threads nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
target_compile_definitions(pathreel_base PRIVATE PATHREEL_VERSION="${PROJECT_VERSION}")
