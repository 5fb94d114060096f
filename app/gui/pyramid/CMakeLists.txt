target_sources(conquer_gui PRIVATE
    pyramid_cards.h pyramid_cards.cpp
    pyramid_deck.h pyramid_deck.cpp
    pyramid_event_display.cpp
    pyramid_hand.h pyramid_hand.cpp
    pyramid_model.h pyramid_model.cpp
    pyramid_moves.cpp
    pyramid_piece.h pyramid_piece.cpp
    pyramid_side.h pyramid_side.cpp
)
target_include_directories(conquer_gui PRIVATE .)
