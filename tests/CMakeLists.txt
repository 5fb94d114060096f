# Three executables hold every suite, because linking is slow under the sanitizers. Each file named
# *_test.cpp or tst_*.qml is one test in CTest.
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(test_environment
    QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software LANG=C.UTF-8 LANGUAGE=en
    # As long as CTest allows. Qt's own five minutes are too few for the sanitizers on a busy machine.
    QTEST_FUNCTION_TIMEOUT=600000
    UBSAN_OPTIONS=print_stacktrace=1
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt:print_suppressions=0)

# conquer_suites(TARGET MAIN FOLDER...)
function(conquer_suites target main)
    list(TRANSFORM ARGN APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE suites CONFIGURE_DEPENDS ${patterns})
    add_executable(${target} ${main} ${suites})
    conquer_qt_target(${target})
    target_link_libraries(${target} PRIVATE conquer_test_support)
    foreach(file IN LISTS suites)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND ${target} ${suite})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

# By itself, so that no other file's command line names the checkout and misses the compiler cache.
add_library(conquer_test_paths STATIC support/paths.cpp)
conquer_target(conquer_test_paths)
target_link_libraries(conquer_test_paths PUBLIC Qt6::Core)
target_compile_definitions(conquer_test_paths PRIVATE
    CONQUER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CONQUER_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(conquer_test_support STATIC
    support/air.cpp support/brittle.cpp support/ether.cpp support/memory_transport.cpp
    support/playthrough.cpp support/program.cpp
    support/suite.cpp support/treasure.cpp)
conquer_target(conquer_test_support)
target_link_libraries(conquer_test_support PUBLIC
    conquer_bluetooth conquer_lan conquer_net_server conquer_test_paths conquer_threads Qt6::Test)
add_dependencies(conquer_test_support conquer-cli conquer-server)

conquer_suites(conquer-tests support/main.cpp engine executor net app/server app/store app/terminal fuzz)
target_link_libraries(conquer-tests PRIVATE conquer_fuzz_targets conquer_serving conquer_store rapidcheck)

add_subdirectory(fuzz)
add_subdirectory(lan)

if(CONQUER_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS QuickTest)

    conquer_suites(conquer-gui-tests support/gui_main.cpp app/audio app/gui)
    target_link_libraries(conquer-gui-tests PRIVATE conquer_ui $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
    add_dependencies(conquer-gui-tests conquer)

    add_executable(conquer-qml-tests qml/main.cpp qml/radios.h qml/radios.cpp)
    conquer_qt_target(conquer-qml-tests)
    target_link_libraries(conquer-qml-tests PRIVATE conquer_test_support conquer_ui Qt6::QuickTest)
    add_dependencies(conquer-qml-tests conquer-cli conquer-server)
    add_dependencies(conquer-gui-tests conquer-qml-tests)
    file(GLOB qml_suites CONFIGURE_DEPENDS qml/tst_*.qml)
    foreach(file IN LISTS qml_suites)
        cmake_path(GET file STEM suite)
        add_test(NAME ${suite} COMMAND conquer-qml-tests -input ${file})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT "${test_environment}")
    endforeach()

    add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/resources/translations/update --check)
    set_tests_properties(translations PROPERTIES ENVIRONMENT LUPDATE=$<TARGET_FILE:Qt6::lupdate>)
endif()
