pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET libwebpdemux openh264)
pathreel_tests(encode pathreel_encode PkgConfig::DECODERS)
