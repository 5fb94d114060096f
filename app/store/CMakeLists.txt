add_library(conquer_store STATIC best_results.cpp data_folder.cpp)
conquer_target(conquer_store)
target_link_libraries(conquer_store PUBLIC conquer_engine Qt6::Core)
