target_sources(conquer_gui PRIVATE
    box.h box.cpp
    drawn_backdrop.h drawn_backdrop.cpp
    drawn_image.h drawn_image.cpp
    drawn_item.h drawn_item.cpp
    drawn_layers.h drawn_layers.cpp
    drawn_line.h drawn_line.cpp
    flat_text.h flat_text.cpp
    icon_image.h icon_image.cpp
    painted_node.cpp
    scatter.h scatter.cpp
    strand.h strand.cpp
    texture_pool.cpp
    textured_node.cpp)
target_include_directories(conquer_gui PRIVATE .)
