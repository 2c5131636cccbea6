pathreel_module(libav PUBLIC base)
pathreel_open_late(pathreel_libav libav avformat swresample swscale)
