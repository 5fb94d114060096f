# Each set is one test in CTest, and its runner overlaps the scenarios. Debian's Python comes first,
# as it is the one that sees Debian's packages.
find_program(CONQUER_PYTHON python3 HINTS /usr/bin)
if(CONQUER_PYTHON AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(runner ${CONQUER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/run.py)
    add_test(NAME lan COMMAND ${runner} $<TARGET_FILE:conquer-cli>)
    set_tests_properties(lan PROPERTIES ENVIRONMENT "${test_environment}" COST 1000)
    conquer_slow_test(lan_outages ${runner} --slow $<TARGET_FILE:conquer-cli>)
    set_tests_properties(lan lan_outages PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 1200)
endif()
