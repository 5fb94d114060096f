# The engine and its golden playthroughs, with no Qt, for another processor: `./check --arm`.
cmake_minimum_required(VERSION 3.25)
project(ConquerPlaythroughs LANGUAGES CXX)

cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(CONQUER_UNITY ON)
set(CONQUER_WERROR ON)
include(${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Targets.cmake)
add_subdirectory(${PROJECT_SOURCE_DIR}/engine engine)

add_executable(playthroughs main.cpp ../support/playthrough.cpp ../support/treasure.cpp)
conquer_target(playthroughs)
target_link_libraries(playthroughs PRIVATE conquer_engine)
