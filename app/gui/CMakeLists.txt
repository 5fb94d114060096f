# The models that QML binds to, as the module Conquer. It is a library so that tests can link it.
set(CMAKE_AUTOMOC ON)
qt_add_library(conquer_gui STATIC)
qt_add_qml_module(conquer_gui
    URI Conquer
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY ${CONQUER_QML_MODULES}/Conquer
    DEPENDENCIES QtQuick
    SOURCES
        common/bot_names.cpp
        common/files.h common/files.cpp
        common/runtime.cpp
        common/wording.cpp
        gallery/pose.cpp
        gallery/sample_directory.cpp
        gallery/sample_party.cpp
        gallery/sample_rooms.cpp
        history/archive.h history/archive.cpp
        history/bot_records.h history/bot_records.cpp
        history/continue_offer.h history/continue_offer.cpp
        history/match_summary.cpp
        match/belongings.h match/belongings.cpp
        match/clock_model.h match/clock_model.cpp
        match/game_model.h match/game_model.cpp
        match/personal_best.h match/personal_best.cpp
        match/player_list.h match/player_list.cpp
        match/player_model.h match/player_model.cpp
        match/predicted_match.h match/predicted_match.cpp
        match/room_launcher.cpp
        match/room_location.cpp
        match/room_setup.cpp
        match/score_history.cpp
        match/table_model.h match/table_model.cpp
        party/contestant_model.h party/contestant_model.cpp
        party/party_model.h party/party_model.cpp
        party/standings_model.h party/standings_model.cpp
        party/table_feed.cpp
        room/attendee_list.cpp
        room/bluetooth_switch.h room/bluetooth_switch.cpp
        room/hotspot.h room/hotspot.cpp
        room/keyed_list_model.h
        room/lobby_model.h room/lobby_model.cpp
        room/nearby_model.h room/nearby_model.cpp
        room/qr_code.h room/qr_code.cpp
        room/rejoin_offer.h room/rejoin_offer.cpp
        room/room_filter.h room/room_filter.cpp
        room/server_list.h room/server_list.cpp
        room/server_probe.h room/server_probe.cpp
        room/server_rows.cpp
        script/rehearsal.h script/rehearsal.cpp
        script/scripted_source.h script/scripted_source.cpp
        shelf/draft_writer.cpp
        shelf/shelf_edits.cpp
        shelf/shelf_list.h shelf/shelf_list.cpp
        shelf/shelf_model.h shelf/shelf_model.cpp
        shell/announcer.h shell/announcer.cpp
        shell/app.h shell/app.cpp
        shell/input_watcher.h shell/input_watcher.cpp
        shell/languages.cpp
        shell/main_window.h shell/main_window.cpp
        shell/meter.h shell/meter.cpp
        shell/preferences.h shell/preferences.cpp
        shell/scene.cpp
        skin/drawing.cpp
        skin/folder_watcher.h skin/folder_watcher.cpp
        skin/picture_check.cpp
        skin/screen_copy.cpp
        skin/skin.cpp
        skin/skin_files.cpp
        skin/skin_model.h skin/skin_model.cpp
        skin/skin_shelf.cpp
        skin/token_file.cpp
        skin/token_values.cpp
        source/live_directory.cpp
        source/room_directory.h
        source/session_source.cpp
        source/update_source.h
)
conquer_qt_target(conquer_gui)
# Qt's type registration includes each header by its bare name.
target_include_directories(conquer_gui PRIVATE common gallery history match party room script shelf shell skin)
target_compile_definitions(conquer_gui PRIVATE CONQUER_VERSION="${PROJECT_VERSION}")
target_link_libraries(conquer_gui
    PUBLIC conquer_client conquer_command_line Qt6::Gui Qt6::Qml Qt6::Quick
    PRIVATE conquer_bluetooth conquer::qrcodegen Qt6::Svg)

# What a browser's guest has no use for, and would have to download.
if(NOT EMSCRIPTEN)
    target_sources(conquer_gui PRIVATE
        gallery/sample_archive.h gallery/sample_archive.cpp
        gallery/sample_match.cpp
        history/history_model.h history/history_model.cpp
        history/party_record.h history/party_record.cpp
        history/replay_model.h history/replay_model.cpp
        history/replay_source.h history/replay_source.cpp
        shell/complaints.cpp
        shell/design_export.cpp
        shell/first_scene.cpp
        shell/launch_options.cpp
        shell/screenshot_folder.h shell/screenshot_folder.cpp
        shell/skin_check.cpp
        skin/contrast.cpp
        skin/stray_files.cpp
        skin/text_inspector.h skin/text_inspector.cpp
    )
    target_link_libraries(conquer_gui PUBLIC conquer_audio)
endif()

add_subdirectory(device)
add_subdirectory(drawn)

add_subdirectory(arena)
add_subdirectory(bubbles)
add_subdirectory(dots)
add_subdirectory(pyramid)
add_subdirectory(tictactoe)
