// Real rooms, reached by the executor and the transports that the program has handed to the window.
#pragma once

#include "app/gui/common/runtime.h"
#include "app/gui/source/live_directory.h"
#include "app/gui/source/session_source.h"

namespace conquer::gui {

class LiveSource final : public SessionSource {
public:
    LiveSource() : SessionSource(Runtime::current().executor(), Runtime::current().transports()) {}

    RoomDirectory& directory() override { return _directory; }

private:
    LiveDirectory _directory{*player()};
};

} // namespace conquer::gui
