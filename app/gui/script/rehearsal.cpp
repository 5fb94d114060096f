#include "app/gui/script/rehearsal.h"

#include "engine/catalog.h"

#include <QQmlInfo>

#include <algorithm>

namespace conquer::gui {
namespace {

Result<RoomSetup> roomForScene(const QVariantMap& scene) {
    const QStringList names = scene.value("names", QStringList{QString()}).toStringList();
    QStringList bots = scene.value("bots").toStringList();
    const auto people = static_cast<int>(names.size() - bots.size());
    while (people + bots.size() < std::min(scene.value("crowd").toInt(), maxSeats)) {
        bots.append(QStringLiteral("medium"));
    }
    const QString gameId = scene.value("game").toString();
    QVariantMap settings = scene.value("settings").toMap();
    if (const Result<const Game*> game = findGame(catalog(), gameId.toStdString());
        game && scene.value("pose").toString().startsWith(u"party ")) {
        for (const auto& [key, value] : (*game)->info().party.settings.front()) {
            settings[QString::fromStdString(key)] = QString::fromStdString(value);
        }
    }
    Result<RoomSetup> room = setUpRoom(gameId, people, bots, settings);
    for (int seat = 0; room && seat < names.size(); ++seat) {
        auto& [plan, request] = *room;
        (seat < people ? request.names.emplace_back() : plan.botNames[seat - people]) =
            names[seat].toStdString();
    }
    return room;
}

} // namespace

Rehearsal::Rehearsal(QObject* parent)
    : GameModel(std::make_unique<ScriptedSource>(), parent),
      _script(static_cast<ScriptedSource&>(source())) {
    connect(&_script, &ScriptedSource::settledChanged, this, &Rehearsal::settledChanged);
}

void Rehearsal::stage(const QVariantMap& scene) {
    const Pose pose(scene.value("pose").toString());
    _script.clear();
    _script.setSettled(false);
    bluetooth()->setOn(false);
    bluetooth()->setOn(pose.hasBluetoothOn());
    const Result<RoomSetup> room = roomForScene(scene);
    if (!room) {
        session()->failAtOnce({room.reason()});
        qmlWarning(this) << problem();
        return;
    }
    session()->setSeed(scene.value("seed", 1).toULongLong());
    // Where bots play the people, their spectator keeps out of the way of their colours.
    session()->setCharacter(room->request.names.empty() ? std::optional(net::characterCount - 1)
                                                        : std::nullopt);
    _script.start(*room, pose);
    for (const QString& line : scene.value("script").toStringList()) {
        type(line);
    }
}

void Rehearsal::clear() {
    leave();
    _script.clear();
    bluetooth()->setOn(false);
}

void Rehearsal::type(const QString& line) {
    if (const std::optional<Reason> mistake = _script.type(line)) {
        qmlWarning(this) << line << ": " << spell(*mistake).c_str();
    }
}

} // namespace conquer::gui
