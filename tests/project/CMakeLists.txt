pathreel_tests(project pathreel_base)
add_dependencies(project_tests pathreel)

add_test(NAME project.Workflow.WorksAsWritten
  COMMAND /usr/bin/env PATH=/usr/bin:$ENV{PATH} python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/workflow_test.py
    $<TARGET_FILE:pathreel>)
