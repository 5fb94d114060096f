# The transport for Wi-Fi and other IP networks.
conquer_library(conquer_lan
    SOURCES
        address_ranking.cpp
        advert_cache.cpp
        discovery_socket.cpp
        dns_sd.cpp
        dns_sd_peers.cpp
        interfaces.cpp
        lan_beacon.cpp
        lan_finder.cpp
        lan_transport.cpp
        local_address.cpp
        page_server.cpp
        routes.cpp
        tcp_link.cpp
        tcp_listener.cpp
        udp_port.cpp
        web_socket_link.cpp
    PUBLIC conquer_http conquer_net Qt6::Network
    PRIVATE Qt6::WebSockets)

if(CONQUER_DNS_SD AND NOT APPLE)
    find_path(CONQUER_DNS_SD_INCLUDE dns_sd.h PATH_SUFFIXES avahi-compat-libdns_sd)
    find_library(CONQUER_DNS_SD_LIBRARY NAMES dns_sd dnssd)
endif()
if(CONQUER_DNS_SD AND (APPLE OR (CONQUER_DNS_SD_INCLUDE AND CONQUER_DNS_SD_LIBRARY)))
    target_compile_definitions(conquer_lan PRIVATE CONQUER_DNS_SD)
    if(NOT APPLE)
        target_include_directories(conquer_lan SYSTEM PRIVATE ${CONQUER_DNS_SD_INCLUDE})
        target_link_libraries(conquer_lan PRIVATE ${CONQUER_DNS_SD_LIBRARY})
    endif()
else()
    message(STATUS "Building without DNS-SD: it is switched off, or dns_sd.h was not found")
endif()
