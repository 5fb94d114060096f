# The server keeps its key and its rooms in a data folder too, and needs no database for that.
add_library(conquer_data_folder STATIC data_folder.cpp room_files.cpp)
conquer_target(conquer_data_folder)
target_link_libraries(conquer_data_folder PUBLIC conquer_net)

# What a player keeps: history and replays, levels and decks, best results,
# servers, settings, and the tickets for rejoining.
add_library(conquer_store STATIC
    best_results.cpp
    checksums.cpp
    clearing.cpp
    connection.cpp
    database.cpp
    database_file.cpp
    export_file.cpp
    format_catalog.cpp
    history.cpp
    ini_file.cpp
    inventory.cpp
    item_file.cpp
    losses.cpp
    old_files.cpp
    page_salvage.cpp
    party_recorder.cpp
    pyramid/cockatrice.cpp
    reason_json.cpp
    rebuild.cpp
    recorder.cpp
    recording.cpp
    replay.cpp
    replay_cursor.cpp
    replay_file.cpp
    saved_game.cpp
    schema.cpp
    servers.cpp
    settings_file.cpp
    shelf.cpp
    store.cpp
    tickets.cpp
    trace_file.cpp
    untold.cpp
    write_ahead_log.cpp
)
conquer_qt_target(conquer_store)
target_link_libraries(conquer_store PUBLIC conquer_data_folder conquer_net Qt6::Sql)
