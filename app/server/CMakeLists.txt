# It is a library so that tests can link it.
add_library(conquer_serving STATIC
    identity.cpp
    log_writer.cpp
    metrics.cpp
    metrics_port.cpp
    options.cpp
    resources.cpp
)
conquer_target(conquer_serving)
target_compile_definitions(conquer_serving PUBLIC CONQUER_VERSION="${PROJECT_VERSION}")
target_link_libraries(conquer_serving PUBLIC
    conquer_command_line conquer_data_folder conquer_lan conquer_net_server)

add_executable(conquer-server main.cpp)
conquer_target(conquer-server)
target_link_libraries(conquer-server PRIVATE conquer_serving conquer_threads)
conquer_install_command(conquer-server)
