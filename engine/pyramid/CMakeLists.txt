target_sources(conquer_engine PRIVATE
    apply.cpp
    battle.cpp
    bot.cpp
    card_line.cpp
    cards.cpp
    deck.cpp
    deck_columns.cpp
    deck_reader.cpp
    game.cpp
    picture.cpp
    redeal.cpp
    report.cpp
    rules.cpp
    shape.cpp
    text.cpp
)
conquer_embed(conquer_engine cards ${PROJECT_SOURCE_DIR}/resources/cards/*.txt)
conquer_embed(conquer_engine decks ${PROJECT_SOURCE_DIR}/resources/decks/*.txt)
