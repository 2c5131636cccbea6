pathreel_module(canvas PUBLIC base PRIVATE pathreel_libav PkgConfig::cairo PkgConfig::pango)

# The program draws with its own copies of these fonts, so that every machine gives the same pixels.
set(font_folder share/pathreel/fonts)
function(pathreel_find_font font)
  find_file(PATHREEL_FONT_${font} NAMES ${font}.otf ${font}.ttf
    PATHS ${CMAKE_PREFIX_PATH} /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
      $ENV{HOME}/Library/Fonts /Library/Fonts
    PATH_SUFFIXES fonts opentype/inter truetype/inter inter rsms-inter-fonts truetype/jetbrains-mono
      jetbrains-mono-fonts truetype/dejavu dejavu dejavu-sans-fonts OTF TTF)
endfunction()

function(pathreel_fonts package)
  foreach(font ${ARGN})
    pathreel_find_font(${font})
    if(NOT PATHREEL_FONT_${font})
      pathreel_report_missing("the font ${font}, or its file in PATHREEL_FONT_${font}")
      return()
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

pathreel_fonts(fonts-inter Inter-Regular Inter-Medium Inter-Bold
  Inter-Italic Inter-MediumItalic Inter-BoldItalic)
pathreel_fonts(fonts-dejavu-core DejaVuSans DejaVuSans-Bold)
pathreel_find_font(JetBrainsMono-Regular)
if(PATHREEL_FONT_JetBrainsMono-Regular)
  set(mono_fonts JetBrainsMono-Regular JetBrainsMono-Medium JetBrainsMono-Bold)
  pathreel_fonts(fonts-jetbrains-mono ${mono_fonts})
else()
  # conda-forge lacks JetBrains Mono. These letters are as wide and as high.
  set(mono_fonts DejaVuSansMono DejaVuSansMono-Bold)
  pathreel_fonts(fonts-dejavu-core ${mono_fonts})
endif()
list(JOIN mono_fonts "\",\"" mono_fonts)
target_compile_definitions(pathreel_canvas PRIVATE PATHREEL_MONO_FONTS="${mono_fonts}")
install(DIRECTORY ${PROJECT_BINARY_DIR}/${font_folder}/ DESTINATION ${font_folder})
