# The engine and its golden playthroughs, for another processor.
add_executable(playthroughs playthroughs.cpp ../support/playthrough.cpp ../support/treasure.cpp)
conquer_target(playthroughs)
target_link_libraries(playthroughs PRIVATE conquer_engine)
