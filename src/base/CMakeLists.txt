pathreel_module(base PRIVATE Threads::Threads)
target_compile_definitions(pathreel_base PRIVATE PATHREEL_VERSION="${PROJECT_VERSION}")
