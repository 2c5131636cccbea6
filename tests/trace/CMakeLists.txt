pathreel_tests(trace pathreel_worlds)
