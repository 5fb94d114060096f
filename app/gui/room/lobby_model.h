// The people in a room and what they can ask of it, between matches and during them.
// docs/models.md describes what it offers to QML.
#pragma once

#include "app/gui/room/attendee_list.h"
#include "app/gui/source/update_source.h"

#include <QtQml/qqmlregistration.h>

#include <set>

namespace conquer::gui {

class LobbyModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A lobby comes from a GameModel.")

    Q_PROPERTY(QObject* people READ people CONSTANT)
    Q_PROPERTY(QStringList reactions READ reactions CONSTANT)
    Q_PROPERTY(QString host READ host NOTIFY changed)
    /// Whose device hosts the room if its host goes. Empty if none can.
    Q_PROPERTY(QString heir READ heir NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(bool leads READ leads NOTIFY changed)
    Q_PROPERTY(int guests READ guests NOTIFY changed)
    Q_PROPERTY(bool gathering READ isGathering NOTIFY changed)
    Q_PROPERTY(bool quick READ isQuick NOTIFY changed)
    Q_PROPERTY(bool startsWhenFull READ startsWhenFull NOTIFY changed)
    Q_PROPERTY(bool spectator READ isSpectator NOTIFY changed)
    Q_PROPERTY(bool benched READ isBenched NOTIFY changed)
    Q_PROPERTY(QVariantList tally READ tally NOTIFY changed)
    Q_PROPERTY(bool canSit READ canSit NOTIFY changed)
    Q_PROPERTY(bool canAddBot READ canAddBot NOTIFY changed)
    Q_PROPERTY(int roomForBots READ roomForBots NOTIFY changed)
    Q_PROPERTY(int seated READ seated NOTIFY changed)
    Q_PROPERTY(QVariantMap settings READ settings NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(QString absence READ absence NOTIFY changed)
    Q_PROPERTY(QString absentee READ absentee NOTIFY changed)
    Q_PROPERTY(int absenteeLeft READ absenteeLeft NOTIFY changed)
    Q_PROPERTY(int newcomer READ newcomer NOTIFY changed)
    Q_PROPERTY(QString newcomerName READ newcomerName NOTIFY changed)
    Q_PROPERTY(bool newcomerWatches READ newcomerWatches NOTIFY changed)
    Q_PROPERTY(bool lagging READ isLagging NOTIFY changed)
    Q_PROPERTY(int seatHold READ seatHold CONSTANT)
    Q_PROPERTY(int character READ character NOTIFY changed)
    Q_PROPERTY(QList<int> takenColours READ takenColours NOTIFY changed)

public:
    LobbyModel(UpdateSource& source, QObject* parent) : QObject(parent), _source(source) {}

    Q_INVOKABLE void start() { ask(net::Start{}); }
    /// After a match, brings everyone back to the lobby.
    Q_INVOKABLE void gather() { ask(net::Arrange{}); }
    Q_INVOKABLE void addBot(const QString& level, int count = 1);
    Q_INVOKABLE void remove(int attendee) { ask(net::Remove{attendee}); }
    Q_INVOKABLE void admit(int id, bool letsIn) { ask(net::Admit{id, letsIn}); }
    /// Removes the absentee.
    Q_INVOKABLE void stopWaiting();
    Q_INVOKABLE void set(const QString& key, const QString& value);
    /// Makes up a new code, or takes it away.
    Q_INVOKABLE void setLocked(bool locked);
    /// Any of the settings that the game would refuse is left out.
    Q_INVOKABLE void chooseGame(const QString& gameId, const QVariantMap& settings = {});
    Q_INVOKABLE void sit() { ask(net::Sit{}); }
    /// Even in a game that takes latecomers, not before the next match.
    Q_INVOKABLE void sitNext() { ask(net::Sit{true}); }
    Q_INVOKABLE void stand() { ask(net::Stand{}); }
    Q_INVOKABLE void react(const QString& word) { ask(net::React{word.toStdString()}); }
    Q_INVOKABLE void dress(int character) { ask(net::Dress{std::max(0, character)}); }
    Q_INVOKABLE int characterOf(int attendee) const { return _people.find(attendee).character(); }

    QObject* people() { return &_people; }
    QStringList reactions() const;
    QString host() const;
    QString heir() const;
    /// Only a server's room has one.
    QString name() const;
    /// That of the game that the room plays, or "party".
    QString gameId() const;
    bool leads() const { return _lobby.iLead(); }
    /// The people at other devices.
    int guests() const;
    bool isGathering() const { return _lobby.phase == net::Phase::Gathering; }
    bool isQuick() const { return _lobby.quick; }
    bool startsWhenFull() const { return _lobby.startsWhenFull; }
    bool isSpectator() const;
    bool canSit() const { return isSpectator() && (_lobby.freeSeats > 0 || _lobby.takesTurns); }
    /// It is not this player's turn in the next match.
    bool isBenched() const { return _lobby.me() && _lobby.me()->benched; }
    /// Everyone who has won in this room, the most wins first. Each has name, mine and wins.
    QVariantList tally() const;
    bool canAddBot() const { return leads() && roomForBots() > 0; }
    int roomForBots() const { return std::max(0, _maxSeats - seated()); }
    /// The people and bots of the next match.
    int seated() const { return static_cast<int>(_lobby.attendees.size()); }
    QVariantMap settings() const;
    QString code() const;
    QString absence() const;
    QString absentee() const;
    int absenteeLeft() const { return absent() ? absent()->away : 0; }
    /// The id of the first who waits to be let in, or 0.
    int newcomer() const { return _lobby.newcomers.empty() ? 0 : _lobby.newcomers.front().id; }
    QString newcomerName() const;
    bool newcomerWatches() const { return newcomer() > 0 && _lobby.newcomers.front().watches; }
    /// The room is too busy for this device's Bluetooth.
    bool isLagging() const { return _lobby.me() && _lobby.me()->lagging; }
    int seatHold() const;
    /// The one that the room has given this player.
    int character() const { return characterOf(_lobby.me() ? _lobby.me()->id : 0); }
    /// Those of everyone else in the room.
    QList<int> takenColours() const;

    /// `refused` tells if it is.
    void ask(const net::Command& command);
    /// Changes what this player brings to the next match.
    void choose(const QString& key, const QString& value);
    void show(const net::Update& update);
    /// Signals what is news in an update, once the screens have followed it.
    void announce(const net::Update& before, const net::Update& update);
    /// Nobody is waited for in a room that has been left.
    void close();

signals:
    void changed();
    void refused(const QString& sentence);
    /// Someone has come, gone or come back.
    void announced(const QString& sentence);
    void reacted(int attendee, const QString& name, int tint, const QString& word);

private:
    const net::Attendee* absent() const;

    UpdateSource& _source;
    net::Lobby _lobby;
    int _maxSeats = 0;
    std::optional<Reason> _absence;
    AttendeeList _people{this};
    std::set<int> _unanswered;
};

} // namespace conquer::gui
