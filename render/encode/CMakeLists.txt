pkg_check_modules(LIBAV REQUIRED IMPORTED_TARGET
  libavformat libavcodec libavutil>=57.28 libswresample)
pkg_check_modules(STILLS REQUIRED IMPORTED_TARGET libpng libwebp)
pathreel_module(encode PUBLIC storyboard PRIVATE PkgConfig::LIBAV PkgConfig::STILLS)
