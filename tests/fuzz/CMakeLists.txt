set(PATHREEL_FUZZER "" CACHE STRING "The link option of a fuzzing engine, as -fsanitize=fuzzer")

add_library(fuzz_targets STATIC targets.cpp)
target_link_libraries(fuzz_targets PUBLIC test_support pathreel_cli)

add_executable(fuzz_tests corpus_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets GTest::gmock_main)
gtest_discover_tests(fuzz_tests TEST_PREFIX fuzz. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  ${skip_properties})

add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets ${PATHREEL_FUZZER})
