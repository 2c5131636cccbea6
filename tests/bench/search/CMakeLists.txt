# Each program is one file here, with the helpers of the search tests.
add_library(search_bench_support STATIC EXCLUDE_FROM_ALL
  ../../search/runs.cpp ../../search/published.cpp)
target_include_directories(search_bench_support PUBLIC ../../search)
target_link_libraries(search_bench_support PUBLIC pathreel_search pathreel_worlds fmt::fmt)

foreach(name astar dijkstra idastar published)
  add_executable(bench_${name} EXCLUDE_FROM_ALL bench_${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE search_bench_support)
endforeach()
