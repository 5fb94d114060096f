# Rooms and the links between them. Knows the Game interface, and no particular game.
add_library(conquer_net STATIC
    link/address.cpp
    link/channel.cpp
    link/link.h
    link/local_link.cpp
    link/tcp_link.cpp
    link/tcp_listener.cpp
    room/clock.cpp
    room/guest.cpp
    room/member.cpp
    room/requests.cpp
    room/room.cpp
    room/room_plan.cpp
    room/roster.cpp
    room/session.cpp
    room/thinker.cpp
    room/update.cpp
    wire/cbor.cpp
    wire/frames.cpp
    wire/messages.cpp
    wire/plain_text.cpp
)
conquer_qt_target(conquer_net PRECOMPILE <QObject> <QTimer> <any> <bitset> <deque>)
target_link_libraries(conquer_net PUBLIC conquer_engine Qt6::Core Qt6::Network PRIVATE Qt6::Concurrent)
