# Rooms and the links between them. Knows the Game interface, and no particular game.
add_library(conquer_net STATIC
    discovery/advert.cpp
    discovery/beacon.cpp
    discovery/browser.cpp
    discovery/bulletin.cpp
    discovery/dns_sd.cpp
    discovery/earshot.cpp
    discovery/finder.cpp
    discovery/heard_rooms.cpp
    discovery/interfaces.cpp
    discovery/lookout.cpp
    discovery/radio_beacon.cpp
    discovery/radio_finder.cpp
    discovery/sighting.cpp
    discovery/vigil.cpp
    link/absent_radio.cpp
    link/address.cpp
    link/channel.cpp
    link/channel_receiving.cpp
    link/farewell.cpp
    link/link.h
    link/local_link.cpp
    link/outbox.cpp
    link/radio.cpp
    link/radio_link.cpp
    link/secure_link.cpp
    link/tcp_link.cpp
    link/tcp_listener.cpp
    link/udp_port.cpp
    room/changes.cpp
    room/clock.cpp
    room/door.cpp
    room/explanation.cpp
    room/guest.cpp
    room/guest_connection.cpp
    room/hosting.cpp
    room/lock.cpp
    room/matchmaker.cpp
    room/member.cpp
    room/room.cpp
    room/room_absences.cpp
    room/room_arrivals.cpp
    room/room_lobby.cpp
    room/room_plan.cpp
    room/room_requests.cpp
    room/roster.cpp
    room/route.cpp
    room/session.cpp
    room/thinker.cpp
    room/update.cpp
    room/visit.cpp
    server/directory.cpp
    server/dispatcher.cpp
    server/queue.cpp
    server/server.cpp
    server/server_arrivals.cpp
    server/server_notes.cpp
    time/alarm.cpp
    trace/trace.cpp
    wire/cbor.cpp
    wire/cipher.cpp
    wire/frames.cpp
    wire/handshake.cpp
    wire/messages.cpp
    wire/packet.cpp
    wire/partings.cpp
    wire/plain_text.cpp
    wire/squeeze.cpp
)
conquer_qt_target(conquer_net PRECOMPILE <QObject> <QTimer> <QUdpSocket> <any> <bitset> <deque>)
target_link_libraries(conquer_net
    PUBLIC conquer_engine Qt6::Core Qt6::Network PRIVATE Qt6::Concurrent conquer::sodium)

if(CONQUER_DNS_SD AND NOT APPLE)
    find_path(CONQUER_DNS_SD_INCLUDE dns_sd.h PATH_SUFFIXES avahi-compat-libdns_sd)
    find_library(CONQUER_DNS_SD_LIBRARY NAMES dns_sd dnssd)
endif()
if(CONQUER_DNS_SD AND (APPLE OR (CONQUER_DNS_SD_INCLUDE AND CONQUER_DNS_SD_LIBRARY)))
    set_source_files_properties(discovery/dns_sd.cpp PROPERTIES
        COMPILE_DEFINITIONS CONQUER_DNS_SD SKIP_PRECOMPILE_HEADERS ON)
    if(NOT APPLE)
        target_include_directories(conquer_net SYSTEM PRIVATE ${CONQUER_DNS_SD_INCLUDE})
        target_link_libraries(conquer_net PRIVATE ${CONQUER_DNS_SD_LIBRARY})
    endif()
else()
    message(STATUS "Building without DNS-SD: it is switched off, or dns_sd.h was not found")
endif()

if(CONQUER_BLUETOOTH AND TARGET Qt6::Bluetooth)
    target_sources(conquer_net PRIVATE
        link/bluetooth/central.cpp
        link/bluetooth/peripheral.cpp
        link/bluetooth/permission.cpp
        link/bluetooth/qt_radio.cpp
        link/bluetooth/scanner.cpp
    )
    target_link_libraries(conquer_net PRIVATE Qt6::Bluetooth)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
        add_library(conquer_bluez STATIC link/bluetooth/bluez.cpp)
        conquer_target(conquer_bluez)
        target_link_libraries(conquer_bluez PRIVATE Qt6::DBus)
        target_link_libraries(conquer_net PRIVATE $<LINK_ONLY:conquer_bluez>)
    endif()
else()
    message(STATUS "Building without Bluetooth: it is switched off, or Qt Bluetooth was not found")
    target_sources(conquer_net PRIVATE link/bluetooth/none.cpp)
endif()
