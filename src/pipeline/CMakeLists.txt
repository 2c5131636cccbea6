pathreel_module(pipeline PUBLIC encode exports layouts marking player scenario study
  PRIVATE PkgConfig::glib)
