# The app inside a web page. page/ has the page's own HTML and scripts.
add_library(conquer_browser OBJECT
    browser_platform.cpp
    browser_shell.cpp
    drawn_text.cpp
    main.cpp
    page.cpp
    page_speaker.cpp
    page_transport.cpp)
conquer_target(conquer_browser)
target_link_libraries(conquer_browser PUBLIC conquer_gui)
target_compile_definitions(conquer_browser PRIVATE CONQUER_VERSION="${PROJECT_VERSION}")
