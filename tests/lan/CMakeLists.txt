# One test in CTest, because the long scenarios are idle and its runner overlaps them all. Debian's
# Python comes first, as it is the one that sees Debian's packages.
find_program(CONQUER_PYTHON python3 HINTS /usr/bin)
if(CONQUER_PYTHON AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_test(NAME lan
        COMMAND ${CONQUER_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/run.py $<TARGET_FILE:conquer-cli>)
    set_tests_properties(lan PROPERTIES
        ENVIRONMENT "${test_environment}" SKIP_RETURN_CODE 77 TIMEOUT 1200 COST 1000)
endif()
