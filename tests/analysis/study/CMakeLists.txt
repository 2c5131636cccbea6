pathreel_tests(study pathreel_study)
add_dependencies(study_tests pathreel)
