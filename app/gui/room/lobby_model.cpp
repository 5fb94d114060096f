#include "app/gui/room/lobby_model.h"

#include "app/gui/common/bot_names.h"
#include "app/gui/common/wording.h"
#include "engine/catalog.h"
#include "net/core/guest/changes.h"
#include "net/core/party/party_rules.h"
#include "net/core/wire/limits.h"
#include "net/core/wire/plain_text.h"

#include <QRandomGenerator>

#include <algorithm>

namespace conquer::gui {

void LobbyModel::addBot(const QString& level, int count) {
    const Result<Level> known = parseLevel(level.toStdString());
    if (!known) {
        emit refused(shownText(known.reason()));
        return;
    }
    Words taken;
    for (const net::Attendee& attendee : _lobby.attendees) {
        taken.push_back(attendee.name);
    }
    const std::size_t wanted = std::max(1, std::min(count, roomForBots()));
    for (const std::string& name : namesForBots(std::vector(wanted, *known), taken)) {
        ask(net::Arrange{.bot = *known, .botName = name});
    }
}

void LobbyModel::choose(const QString& key, const QString& value) {
    ask(net::Choose{{{key.toStdString(), value.toStdString()}}});
}

void LobbyModel::stopWaiting() {
    if (absent()) {
        remove(absent()->id);
    }
}

void LobbyModel::set(const QString& key, const QString& value) {
    ask(net::Arrange{.settings = {{key.toStdString(), value.toStdString()}}});
}

void LobbyModel::setLocked(bool locked) {
    const QString digits = QString::number(QRandomGenerator::system()->bounded(10'000));
    ask(net::Arrange{.code = locked ? digits.rightJustified(4, u'0').toStdString() : ""});
}

void LobbyModel::chooseGame(const QString& gameId, const QVariantMap& settings) {
    // In one command, or the settings of a game that is refused would land on the one that stays.
    net::Arrange command{.game = gameId.toStdString()};
    const Result<const Game*> game = findGame(catalog(), *command.game);
    const std::vector<Setting> known =
        game ? (*game)->info().matchSettings() : net::partySettings();
    for (const auto& [key, value] : settingsFrom(settings)) {
        if (resolve(known, {{key, value}})) {
            command.settings.push_back({key, value});
        }
    }
    ask(command);
}

void LobbyModel::ask(const net::Command& command) {
    const Cause cause = _source.nextCause(0);
    _unanswered.insert(cause.id);
    _source.ask(cause, command);
}

QStringList LobbyModel::reactions() const {
    QStringList words;
    for (const std::string_view word : net::reactionWords) {
        words.append(QString::fromStdString(std::string(word)));
    }
    return words;
}

QString LobbyModel::host() const {
    return _lobby.leader() ? shownName(_lobby.leader()->name) : QString();
}

QString LobbyModel::heir() const {
    const net::Attendee* heir = _lobby.find(_lobby.heir.value_or(0));
    return heir ? shownName(heir->name) : QString();
}

QString LobbyModel::name() const {
    return shownName(_lobby.room);
}

QString LobbyModel::gameId() const {
    return QString::fromStdString(_lobby.party ? std::string(net::partyId) : _lobby.game);
}

QVariantList LobbyModel::tally() const {
    std::vector<net::Attendee> people = _lobby.attendees;
    people.insert(people.end(), _lobby.watchers.begin(), _lobby.watchers.end());
    std::ranges::stable_sort(people, std::greater(), &net::Attendee::wins);
    QVariantList winners;
    for (const net::Attendee& person : people) {
        if (person.wins > 0) {
            winners.append(QVariantMap{
                {"name", shownName(person.name)}, {"mine", person.mine}, {"wins", person.wins}});
        }
    }
    return winners;
}

int LobbyModel::guests() const {
    const auto isGuest = [](const net::Attendee& person) { return !person.mine && !person.bot; };
    return static_cast<int>(
        std::count_if(_lobby.attendees.begin(), _lobby.attendees.end(), isGuest) +
        std::count_if(_lobby.watchers.begin(), _lobby.watchers.end(), isGuest));
}

bool LobbyModel::isSpectator() const {
    return std::any_of(_lobby.watchers.begin(), _lobby.watchers.end(),
                       [](const net::Attendee& watcher) { return watcher.mine; });
}

QVariantMap LobbyModel::settings() const {
    QVariantMap settings;
    for (const net::Choice& choice : _lobby.settings) {
        settings[QString::fromStdString(choice.key)] =
            net::plainText(QString::fromStdString(choice.value));
    }
    return settings;
}

QString LobbyModel::code() const {
    return net::plainText(QString::fromStdString(_lobby.code));
}

QString LobbyModel::absence() const {
    return _absence ? shownText(*_absence) : QString();
}

QString LobbyModel::absentee() const {
    return absent() ? shownName(absent()->name) : QString();
}

QString LobbyModel::newcomerName() const {
    return newcomer() > 0 ? shownName(_lobby.newcomers.front().name) : QString();
}

int LobbyModel::seatHold() const {
    return net::wholeSecondsIn(net::seatHold);
}

QList<int> LobbyModel::takenColours() const {
    QList<int> colours;
    for (const auto* people : {&_lobby.attendees, &_lobby.watchers}) {
        for (const net::Attendee& person : *people) {
            if (!person.mine && person.character) {
                colours.append(net::colourOf(*person.character));
            }
        }
    }
    return colours;
}

const net::Attendee* LobbyModel::absent() const {
    const auto found = std::find_if(_lobby.attendees.begin(), _lobby.attendees.end(),
                                    [](const net::Attendee& person) { return person.away > 0; });
    return _absence && found != _lobby.attendees.end() ? &*found : nullptr;
}

void LobbyModel::show(const net::Update& update) {
    const std::optional<Reason> absence = net::absenceIn(update);
    if (_lobby != update.lobby || _absence != absence) {
        _lobby = update.lobby;
        _absence = absence;
        _maxSeats = _lobby.party ? net::maxPartyPlayers : update.game->info().maxSeats;
        _people.show(_lobby);
        emit changed();
    }
}

void LobbyModel::announce(const net::Update& before, const net::Update& update) {
    for (const Reason& change : net::changesBetween(before, update)) {
        emit announced(shownText(change));
    }
    for (const net::Answer& answer : update.answers) {
        if (_unanswered.erase(answer.id) > 0 && answer.refusal) {
            emit refused(shownText(*answer.refusal));
        }
    }
    for (const net::Reaction& reaction : update.reactions) {
        emit reacted(reaction.attendee, shownName(reaction.name),
                     _people.find(reaction.attendee).tint, QString::fromStdString(reaction.word));
    }
}

void LobbyModel::close() {
    _unanswered.clear();
    if (_absence || newcomer() > 0) {
        _absence.reset();
        _lobby.newcomers.clear();
        emit changed();
    }
}

} // namespace conquer::gui
