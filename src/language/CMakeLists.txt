pathreel_module(language PUBLIC base PRIVATE PkgConfig::glib)

# The catalogues are compiled in as text, and each is split into its lines when it is first used.
file(GLOB topics CONFIGURE_DEPENDS catalogues/*/*.yaml)
add_custom_command(OUTPUT catalogue_rows.inc DEPENDS embed_catalogues.cmake ${topics}
  COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_catalogues.cmake)
target_sources(pathreel_language PRIVATE catalogue_rows.inc)
target_include_directories(pathreel_language PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
