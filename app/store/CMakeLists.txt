add_library(conquer_store STATIC best_results.cpp data_folder.cpp tickets.cpp)
conquer_target(conquer_store)
target_link_libraries(conquer_store PUBLIC conquer_net)
