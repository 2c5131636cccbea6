pathreel_tests(pipeline pathreel_pipeline nlohmann_json::nlohmann_json)
add_dependencies(pipeline_tests pathreel)

add_test(NAME pipeline.Gallery.WorksInChromium
  COMMAND ${python_test} ${CMAKE_CURRENT_SOURCE_DIR}/batch/gallery_test.py $<TARGET_FILE:pathreel>)
set_tests_properties(pipeline.Gallery.WorksInChromium PROPERTIES SKIP_RETURN_CODE 77)

add_test(NAME pipeline.Video.PlaysInChromium
  COMMAND ${python_test} ${CMAKE_CURRENT_SOURCE_DIR}/writers/playback_test.py $<TARGET_FILE:pathreel>)
set_tests_properties(pipeline.Video.PlaysInChromium PROPERTIES SKIP_RETURN_CODE 77)
