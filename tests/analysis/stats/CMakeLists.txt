pathreel_tests(stats pathreel_stats)
