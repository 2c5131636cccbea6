pathreel_tests(trace pathreel_trace)
