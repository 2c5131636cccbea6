add_executable(bench_trace EXCLUDE_FROM_ALL bench_trace.cpp)
target_link_libraries(bench_trace PRIVATE pathreel_search pathreel_worlds fmt::fmt)
