// Updates from a PlayerSession of its own. The live source and the scripted one are built on it.
#pragma once

#include "app/gui/source/update_source.h"

namespace conquer::gui {

class SessionSource : public UpdateSource {
public:
    client::PlayerSession* player() override { return &_player; }

    Cause nextCause(Seat seat) override { return _player.network().nextCause(seat); }
    void ask(Cause cause, const net::Command& command) override;
    void gesture(Seat seat, const Value& action) override;
    void leave() override { _player.leave(); }

protected:
    SessionSource(Executor& executor, std::vector<net::TransportFactory> transports);

    /// Passes one of the session's updates on.
    virtual void take(const net::Update& update) { emit updated(update); }

private:
    client::PlayerSession _player;
};

} // namespace conquer::gui
