pathreel_module(trace PUBLIC base
  PRIVATE PkgConfig::xxhash PkgConfig::zstd nlohmann_json::nlohmann_json)
