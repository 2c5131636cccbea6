pathreel_module(scenario PUBLIC search storyboard style worlds PRIVATE PkgConfig::yaml_cpp)

# The starter scenarios are compiled in, so that `new` needs no installed file.
file(GLOB templates CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scenarios/templates/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${templates})
set(rows "")
foreach(template ${templates})
  cmake_path(GET template STEM name)
  file(READ ${template} text)
  string(APPEND rows "{\"${name}\", R\"yaml(${text})yaml\"},\n")
endforeach()
file(CONFIGURE OUTPUT template_rows.inc CONTENT "@rows@" @ONLY)
target_include_directories(pathreel_scenario PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
