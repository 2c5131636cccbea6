pathreel_module(views PUBLIC paint worlds)

# Graphviz is opened only when a graph without places is drawn. Its macros have common names, so
# the one file that includes it is compiled alone.
pkg_check_modules(gvc REQUIRED libgvc)
set_source_files_properties(graph/layout/graphviz_layout.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-isystem;${gvc_INCLUDEDIR}")
