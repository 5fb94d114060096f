# The reader of sounds is compiled in by itself, so that the targets need no GUI library.
add_library(conquer_fuzz_targets STATIC
    inputs.cpp link_targets.cpp match_targets.cpp room_targets.cpp specimen.cpp target.cpp
    text_targets.cpp ${PROJECT_SOURCE_DIR}/app/audio/wav.cpp)
conquer_target(conquer_fuzz_targets)
target_link_libraries(conquer_fuzz_targets PUBLIC
    conquer_bluetooth conquer_command_line conquer_http conquer_net_server conquer_store
    conquer_test_paths)

# Only tests/fuzz/run builds it, since it needs Clang.
add_executable(conquer-fuzz EXCLUDE_FROM_ALL main.cpp mutation.cpp)
conquer_target(conquer-fuzz)
target_link_libraries(conquer-fuzz PRIVATE conquer_fuzz_targets)
target_link_options(conquer-fuzz PRIVATE -fsanitize=fuzzer)
