# The rules: standard C++ only. Nothing here links Qt, so nothing here can include it.
add_library(conquer_engine STATIC
    catalog.cpp
    core/bot.cpp
    core/collection.cpp
    core/fields.cpp
    core/forfeits.cpp
    core/game.cpp
    core/log.cpp
    core/match.cpp
    core/move_clocks.cpp
    core/plain_signs.cpp
    core/prediction.cpp
    core/random.cpp
    core/reason.cpp
    core/referee.cpp
    core/settings.cpp
    core/stand_ins.cpp
    core/table.cpp
    core/text.cpp
    core/value.cpp
    geometry/geometry.cpp
)
conquer_target(conquer_engine)
conquer_optimise_for_tests(conquer_engine)

add_subdirectory(arena)
add_subdirectory(bubbles)
add_subdirectory(dots)
add_subdirectory(pyramid)
add_subdirectory(tictactoe)

if(EMSCRIPTEN)
    # The rest is made as small as it can be, but bots and prediction need some speed.
    target_compile_options(conquer_engine PRIVATE -Os)
endif()
