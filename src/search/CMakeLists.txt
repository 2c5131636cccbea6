pathreel_module(search EXCLUDE core PUBLIC worlds)
# As one unit the module is past GCC's budget for inlining, which would slow every search's loop.
target_compile_options(pathreel_search PRIVATE
  $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200>)
