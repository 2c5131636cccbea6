pathreel_module(views PUBLIC paint worlds)
pathreel_open_late(pathreel_views graphviz gvc)

# Graphviz's macros have common names, so the one file that includes it is compiled alone.
set_source_files_properties(graph/layout/graphviz_layout.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)
