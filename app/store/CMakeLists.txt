# What a player keeps: history and replays, levels and decks, best results,
# servers, and the tickets for rejoining.
add_library(conquer_store STATIC
    best_results.cpp
    data_folder.cpp
    database.cpp
    format_catalog.cpp
    history.cpp
    item_file.cpp
    pyramid/cockatrice.cpp
    recorder.cpp
    recording.cpp
    replay.cpp
    replay_file.cpp
    saved_game.cpp
    schema.cpp
    servers.cpp
    shelf.cpp
    store.cpp
    tickets.cpp
)
conquer_qt_target(conquer_store)
target_link_libraries(conquer_store PUBLIC conquer_net Qt6::Sql)
