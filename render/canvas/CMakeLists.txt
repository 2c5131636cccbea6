pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET
  cairo cairo-pdf cairo-svg pangocairo>=1.44 pangoft2 fontconfig)
pathreel_module(canvas PUBLIC base PRIVATE PkgConfig::PANGO)

# The program draws with its own copies of these fonts, so that every machine gives the same pixels.
set(font_folder share/pathreel/fonts)
function(pathreel_fonts package)
  foreach(font ${ARGN})
    find_file(PATHREEL_FONT_${font} NAMES ${font}.otf ${font}.ttf
      PATHS /usr/share/fonts /usr/local/share/fonts
      PATH_SUFFIXES opentype/inter truetype/inter inter rsms-inter-fonts truetype/jetbrains-mono
        jetbrains-mono-fonts truetype/dejavu dejavu dejavu-sans-fonts OTF TTF)
    if(NOT PATHREEL_FONT_${font})
      message(FATAL_ERROR
        "The font ${font} is missing; install ${package}, or set PATHREEL_FONT_${font} to its file")
    endif()
    cmake_path(GET PATHREEL_FONT_${font} EXTENSION LAST_ONLY extension)
    configure_file(${PATHREEL_FONT_${font}}
      ${PROJECT_BINARY_DIR}/${font_folder}/${font}${extension} COPYONLY)
  endforeach()
  if(EXISTS /usr/share/doc/${package}/copyright)
    configure_file(/usr/share/doc/${package}/copyright
      ${PROJECT_BINARY_DIR}/${font_folder}/${package}.copyright COPYONLY)
  endif()
endfunction()

pathreel_fonts(fonts-inter Inter-Regular Inter-Medium Inter-Bold)
pathreel_fonts(fonts-jetbrains-mono JetBrainsMono-Regular JetBrainsMono-Medium JetBrainsMono-Bold)
pathreel_fonts(fonts-dejavu-core DejaVuSans DejaVuSans-Bold)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${font_folder}/ DESTINATION ${font_folder})
