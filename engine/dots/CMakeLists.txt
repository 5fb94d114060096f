target_sources(conquer_engine PRIVATE
    apply.cpp
    board.cpp
    bot.cpp
    decide.cpp
    due.cpp
    game.cpp
    search.cpp
    start.cpp
    state.cpp
    text.cpp
)
