target_sources(conquer_engine PRIVATE
    bot.cpp
    game.cpp
    rules.cpp
    text.cpp
)
