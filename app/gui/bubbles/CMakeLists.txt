target_include_directories(conquer_gui PRIVATE .)
target_sources(conquer_gui PRIVATE
    bubbles_aim.h bubbles_aim.cpp
    bubbles_arc.h bubbles_arc.cpp
    bubbles_canvas.h bubbles_canvas.cpp
    bubbles_level.h bubbles_level.cpp
    bubbles_level_text.cpp
    bubbles_model.h bubbles_model.cpp
    bubbles_motion.cpp
    bubbles_nodes.cpp
    bubbles_particle.cpp
    bubbles_seat.h bubbles_seat.cpp
    bubbles_sheet.h bubbles_sheet.cpp
    bubbles_thumbnail.h bubbles_thumbnail.cpp
)

# The level designer, which a browser does not have.
if(NOT EMSCRIPTEN)
    target_sources(conquer_gui PRIVATE
        bubbles_draft.h bubbles_draft.cpp
        bubbles_edits.cpp
        bubbles_obstacle_edits.cpp
        bubbles_stroke.cpp
        bubbles_trial.h bubbles_trial.cpp
        bubbles_undo_history.cpp
    )
endif()
