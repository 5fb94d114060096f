target_include_directories(conquer_gui PRIVATE .)
target_sources(conquer_gui PRIVATE
    dot_list.cpp
    dots_hand.h dots_hand.cpp
    dots_model.h dots_model.cpp
    dots_seat.h dots_seat.cpp
    fall.h fall.cpp
    swipe.cpp)
if(NOT EMSCRIPTEN)
    target_sources(conquer_gui PRIVATE dots_journey.h dots_journey.cpp)
endif()
