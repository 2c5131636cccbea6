pathreel_tests(trace pathreel_trace)
# For ZSTD_decompressBound, the oracle of a test.
target_compile_definitions(trace_tests PRIVATE ZSTD_STATIC_LINKING_ONLY)
