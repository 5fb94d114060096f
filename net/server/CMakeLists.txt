# Many rooms behind one key. Its links are handed in, so it too opens no socket.
conquer_library(conquer_net_server
    SOURCES
        epoll_dispatcher.cpp
        listing_publisher.cpp
        match_queue.cpp
        room_names.cpp
        room_registry.cpp
        server.cpp
        server_monitor.cpp
    PUBLIC conquer_net)
