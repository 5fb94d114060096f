target_include_directories(conquer_gui PRIVATE .)
target_sources(conquer_gui PRIVATE tictactoe_model.h tictactoe_model.cpp)
