pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0)
pathreel_module(pipeline PUBLIC encode exports layouts marking player scenario study
  PRIVATE PkgConfig::GLIB)
