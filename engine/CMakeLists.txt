# The rules: standard C++ only. Nothing here links Qt, so nothing here can include it.
add_library(conquer_engine STATIC
    catalog.cpp
    core/bot.cpp
    core/fields.cpp
    core/game.cpp
    core/log.cpp
    core/match.cpp
    core/prediction.cpp
    core/random.cpp
    core/reason.cpp
    core/referee.cpp
    core/settings.cpp
    core/table.cpp
    core/text.cpp
    core/value.cpp
)
conquer_target(conquer_engine PRECOMPILE
    <algorithm> <any> <deque> <functional> <map> <memory> <optional> <string> <variant> <vector>)

add_subdirectory(dots)
add_subdirectory(tictactoe)
