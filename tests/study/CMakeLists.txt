pathreel_tests(study pathreel_study)
