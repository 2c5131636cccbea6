# These need no drawing and no program, so tests/checks/compilers.sh can build them many ways.
pathreel_tests(pinned pathreel_marking pathreel_scenario)
target_sources(pinned_tests PRIVATE ../analysis/marking/recorded.cpp)
