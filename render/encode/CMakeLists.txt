pkg_check_modules(LIBAV REQUIRED libavformat libavcodec libavutil>=57.28 libswresample)
pkg_check_modules(STILLS REQUIRED IMPORTED_TARGET libpng libwebp)
pathreel_module(encode PUBLIC storyboard PRIVATE PkgConfig::STILLS Threads::Threads)

# libav is loaded when it is first needed, and not linked: see libav/libav_functions.hpp. Its folder
# still goes on the program's run path, and the package must be told what it depends on.
target_include_directories(pathreel_encode SYSTEM PRIVATE ${LIBAV_INCLUDE_DIRS})
target_link_directories(pathreel_encode INTERFACE ${LIBAV_LIBRARY_DIRS})
string(REGEX MATCH "^[0-9]+" avformat ${LIBAV_libavformat_VERSION})
string(REGEX MATCH "^[0-9]+" swresample ${LIBAV_libswresample_VERSION})
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libavformat${avformat}, libswresample${swresample}" PARENT_SCOPE)
