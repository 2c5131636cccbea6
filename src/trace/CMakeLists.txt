find_package(nlohmann_json 3.9 REQUIRED)
pkg_check_modules(trace_libraries REQUIRED IMPORTED_TARGET libzstd libxxhash>=0.8)
pathreel_module(trace PUBLIC base PRIVATE PkgConfig::trace_libraries nlohmann_json::nlohmann_json)
