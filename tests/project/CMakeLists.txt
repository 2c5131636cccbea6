pathreel_tests(project pathreel_base)
add_dependencies(project_tests pathreel)

add_test(NAME project.Workflow.WorksAsWritten
  COMMAND ${python_test} ${CMAKE_CURRENT_SOURCE_DIR}/workflow_test.py
    $<TARGET_FILE:pathreel>)
