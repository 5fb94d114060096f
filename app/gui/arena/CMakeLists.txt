target_include_directories(conquer_gui PRIVATE .)
target_sources(conquer_gui PRIVATE
    arena_anchor.h arena_anchor.cpp
    arena_camera.cpp
    arena_hand.h arena_hand.cpp
    arena_history.cpp
    arena_model.h arena_model.cpp
    arena_motion.cpp
    arena_pickup.h
    arena_seat.h
    arena_smoother.cpp
    arena_steering_throttle.cpp
    arena_view.h arena_view.cpp)
