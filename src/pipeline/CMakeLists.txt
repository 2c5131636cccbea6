pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pathreel_module(pipeline PUBLIC audit encode paint scenario study PRIVATE PkgConfig::XXHASH)
