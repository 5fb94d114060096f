# Built only on request, by tests/bench/run.
add_executable(bench-dots-action EXCLUDE_FROM_ALL dots_action.cpp)
conquer_target(bench-dots-action)
target_link_libraries(bench-dots-action PRIVATE conquer_engine)

add_executable(bench-rules EXCLUDE_FROM_ALL rules.cpp)
conquer_target(bench-rules)
target_link_libraries(bench-rules PRIVATE conquer_engine)

add_executable(bench-arena-guest EXCLUDE_FROM_ALL arena_guest.cpp)
conquer_target(bench-arena-guest)
target_link_libraries(bench-arena-guest PRIVATE conquer_lan conquer_threads)

add_executable(bench-nearby EXCLUDE_FROM_ALL nearby.cpp)
conquer_target(bench-nearby)
target_link_libraries(bench-nearby PRIVATE conquer_lan conquer_threads)

add_executable(bench-wire-floor EXCLUDE_FROM_ALL wire_floor.cpp)
conquer_target(bench-wire-floor)
target_link_libraries(bench-wire-floor PRIVATE enet)

if(CONQUER_GUI)
    foreach(source IN ITEMS arena_frames bubbles_frames cascade large_inputs screens)
        string(REPLACE _ - name bench-${source})
        add_executable(${name} EXCLUDE_FROM_ALL ${source}.cpp)
        conquer_target(${name})
        target_link_libraries(${name} PRIVATE conquer_lan conquer_threads conquer_ui)
        # So that qmlprofiler can run it.
        target_compile_definitions(${name} PRIVATE QT_QML_DEBUG)
    endforeach()

    add_library(bench-frame-probe MODULE EXCLUDE_FROM_ALL frame_probe.cpp)
    conquer_target(bench-frame-probe)
    target_link_libraries(bench-frame-probe PRIVATE Qt6::Quick $<TARGET_NAME_IF_EXISTS:Qt6::QmlPrivate>)
    set_target_properties(bench-frame-probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

    add_executable(bench-bare-window EXCLUDE_FROM_ALL bare_window.cpp)
    conquer_target(bench-bare-window)
    target_link_libraries(bench-bare-window PRIVATE Qt6::Quick)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(bench-server-load EXCLUDE_FROM_ALL server_load.cpp)
    conquer_target(bench-server-load)
    target_link_libraries(bench-server-load PRIVATE conquer_lan conquer_net_server)
    add_dependencies(bench-server-load conquer-server)
endif()
