pathreel_tests(base pathreel_base)
