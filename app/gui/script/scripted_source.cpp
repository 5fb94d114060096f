#include "app/gui/script/scripted_source.h"

#include "app/command_line/typed_line.h"
#include "app/gui/common/runtime.h"

#include <algorithm>

namespace conquer::gui {

ScriptedSource::ScriptedSource() : SessionSource(Runtime::current().inlineExecutor(), {}) {}

void ScriptedSource::start(RoomSetup room, const Pose& pose) {
    _pose = pose;
    _game = room.plan.game;
    room.plan.manualClock = true;
    player()->play(room.plan, room.request);
    // Its answer tells when the match is there.
    type(QStringLiteral("wait 0"));
}

void ScriptedSource::clear() {
    _game = nullptr;
    _pose = Pose();
    _moments.clear();
    _directory.show({});
}

std::optional<Reason> ScriptedSource::type(const QString& line) {
    if (!_game) {
        return std::nullopt;
    }
    const Result<TypedLine> typed = parseLine(*_game, line.toUtf8());
    if (!typed) {
        return typed.reason();
    }
    net::Command command = net::Sync{};
    if (typed->verb == TypedLine::Verb::Act) {
        command = net::Act{_game->write(typed->action)};
    } else if (typed->verb == TypedLine::Verb::Wait) {
        command = net::Wait{ticksIn(typed->milliseconds)};
    } else if (typed->verb == TypedLine::Verb::Resign) {
        command = net::Resign{};
    }
    const Cause cause = nextCause(typed->seat.value_or(0));
    _lastLine = cause.id;
    setSettled(false);
    ask(cause, command);
    return std::nullopt;
}

void ScriptedSource::setSettled(bool settled) {
    if (std::exchange(_isSettled, settled) != settled) {
        emit settledChanged();
    }
}

void ScriptedSource::take(const net::Update& update) {
    _pose.show(update, *this);
    if (!update.answers.empty()) {
        constexpr qsizetype mostMoments = 4;
        _moments.prepend(update);
        _moments.resize(std::min(_moments.size(), mostMoments));
    }
    if (std::ranges::count(update.answers, _lastLine, &net::Answer::id) > 0) {
        _pose.finish(update, *this, _directory);
        _pose.showTables(_moments, *this);
        setSettled(true);
    }
}

} // namespace conquer::gui
