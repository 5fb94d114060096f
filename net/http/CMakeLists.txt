# Just enough HTTP to serve a fixed list of files, for the browser's bundle and a server's metrics.
conquer_library(conquer_http
    SOURCES bundle.cpp request.cpp responder.cpp shared_skin.cpp
    PUBLIC conquer_net Qt6::Network)
target_compile_definitions(conquer_http PRIVATE CONQUER_BUNDLE_PATH="${CONQUER_BUNDLE_PATH}")
