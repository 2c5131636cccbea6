pathreel_module(player PUBLIC canvas style timeline PRIVATE PkgConfig::glib)

# The page's own files are compiled in, so that a player needs no installed file.
foreach(kind html css js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS player.${kind})
  file(READ player.${kind} text)
  file(CONFIGURE OUTPUT player_${kind}.inc CONTENT "R\"page(@text@)page\"\n" @ONLY)
endforeach()
target_include_directories(pathreel_player PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
