# Built only on request, by tests/bench/run.
add_executable(bench-dots-action EXCLUDE_FROM_ALL dots_action.cpp)
conquer_target(bench-dots-action)
target_link_libraries(bench-dots-action PRIVATE conquer_engine)

add_executable(bench-nearby EXCLUDE_FROM_ALL nearby.cpp)
conquer_target(bench-nearby)
target_link_libraries(bench-nearby PRIVATE conquer_net)

add_executable(bench-wire-floor EXCLUDE_FROM_ALL wire_floor.cpp)
conquer_target(bench-wire-floor)
target_link_libraries(bench-wire-floor PRIVATE enet)

if(CONQUER_GUI)
    add_executable(bench-cascade EXCLUDE_FROM_ALL cascade.cpp)
    conquer_target(bench-cascade)
    target_link_libraries(bench-cascade PRIVATE conquer_ui)

    add_executable(bench-history EXCLUDE_FROM_ALL history.cpp)
    conquer_target(bench-history)
    target_link_libraries(bench-history PRIVATE conquer_ui)

    add_executable(bench-bare-window EXCLUDE_FROM_ALL bare_window.cpp)
    conquer_target(bench-bare-window)
    target_link_libraries(bench-bare-window PRIVATE Qt6::Quick)
endif()
