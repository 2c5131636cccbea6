pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pathreel_module(pipeline PUBLIC encode exports layouts marking player scenario study PRIVATE PkgConfig::XXHASH)
