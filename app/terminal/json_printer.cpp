// --json: one object a line. Programs depend on these names, so they never change.
#include "app/command_line/refusal_codes.h"
#include "app/terminal/printer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace conquer::terminal {
namespace {

QString text(std::string_view view) {
    return QString::fromUtf8(view.data(), std::ssize(view));
}

QJsonValue json(const Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return QJsonValue(); },
                          [](bool flag) { return QJsonValue(flag); },
                          [](std::int64_t number) { return QJsonValue(qint64{number}); },
                          [](const std::string& string) { return QJsonValue(text(string)); },
                          [](const Word& word) { return QJsonValue(text(word.name)); },
                          [](const List& list) {
                              QJsonArray array;
                              for (const Value& item : list) {
                                  array.append(json(item));
                              }
                              return QJsonValue(array);
                          },
                          [](const Record& record) {
                              QJsonObject object;
                              for (const Field& field : record) {
                                  object.insert(text(field.name), json(field.value));
                              }
                              return QJsonValue(object);
                          },
                      },
                      value.data);
}

QJsonArray json(const std::vector<net::Attendee>& people) {
    QJsonArray array;
    for (const net::Attendee& attendee : people) {
        array.append(json(toValue(attendee)));
    }
    return array;
}

QJsonObject json(const net::Lobby& lobby) {
    QJsonObject settings;
    for (const net::Choice& choice : lobby.settings) {
        settings[text(choice.key)] = text(choice.value);
    }
    QJsonObject object{{"game", text(lobby.game)},         {"phase", json(toValue(lobby.phase))},
                       {"players", json(lobby.attendees)}, {"watchers", json(lobby.watchers)},
                       {"vacancies", lobby.vacancies},     {"freeSeats", lobby.freeSeats},
                       {"paused", lobby.paused},           {"settings", settings},
                       {"locked", !lobby.code.empty()},    {"quick", lobby.quick}};
    if (lobby.party) {
        object["party"] = true;
    }
    if (const net::Attendee* heir = lobby.find(lobby.heir.value_or(0))) {
        object["heir"] = text(heir->name);
    }
    if (!lobby.local) {
        object["newcomers"] = json(toValue(lobby.newcomers));
    }
    return object;
}

QJsonObject json(const net::Contestant& contestant, const net::Contestant* mine) {
    QJsonObject object{{"name", text(contestant.name)},
                       {"points", contestant.points},
                       {"place", contestant.place},
                       {"gained", contestant.gained},
                       {"mine", &contestant == mine}};
    if (contestant.team > 0) {
        object["team"] = contestant.team;
    }
    if (contestant.docked) {
        object["docked"] = *contestant.docked;
    }
    if (contestant.award) {
        object["award"] = text(spell(contestant.award->title));
        object["awardFor"] = text(spell(contestant.award->detail));
    }
    return object;
}

/// By seat, in milliseconds.
QJsonArray clocksIn(const net::Update& update) {
    QJsonArray bySeat;
    while (bySeat.size() < update.game->table(*update.state).seats()) {
        bySeat.append(QJsonValue());
    }
    for (const MoveClock& clock : update.clocks) {
        bySeat[clock.seat] = qint64{update.leftOn(clock) / std::chrono::milliseconds(1)};
    }
    return bySeat;
}

QJsonObject withInvite(QJsonObject line, const net::Address& address) {
    line["invite"] = address.invite();
    if (!address.page.isEmpty()) {
        line["link"] = address.link();
    }
    return line;
}

class JsonPrinter final : public Printer {
public:
    explicit JsonPrinter(std::function<void(const QByteArray&)> write) : _write(std::move(write)) {}

    void found(const net::FoundRoom& room) override {
        const net::Advert& advert = room.advert;
        print("found", {{"name", text(advert.name)},
                        {"game", text(advert.game)},
                        {"address", room.address.fullText()},
                        {"room", room.address.isServer ? room.address.room : QJsonValue()},
                        {"server", room.address.isServer ? text(room.server) : QJsonValue()},
                        {"invite", room.address.invite()},
                        {"players", advert.players},
                        {"freeSeats", advert.freeSeats},
                        {"playing", advert.playing},
                        {"locked", advert.locked},
                        {"party", advert.party},
                        {"obstacle", room.obstacle ? text(spell(*room.obstacle)) : QJsonValue()}});
    }

    void server(const net::FoundServer& server) override {
        print("server",
              {{"name", text(server.name)},
               {"address", server.address.hostAndPort()},
               {"invite", server.address.invite()},
               {"problem", server.problem ? text(spell(*server.problem)) : QJsonValue()}});
    }

    void hosting(const QList<net::Address>& addresses) override {
        print(std::exchange(_isHosting, true) ? "moved" : "hosting",
              withInvite({{"port", addresses.front().port}}, addresses.front()));
    }

    void moved(const QList<net::Address>& addresses, bool isHere) override {
        _isHosting = true;
        print("moved",
              withInvite({{"port", addresses.front().port}, {"here", isHere}}, addresses.front()));
    }

    void waiting(const Reason& sentence) override {
        print("waiting", {{"message", text(spell(sentence))}});
    }

    void started(const net::Update& update) override {
        QJsonArray players;
        for (const Player& player : update.game->table(*update.state).players) {
            players.append(text(player.name));
        }
        const std::vector<Seat>& seats = update.lobby.seats;
        QJsonObject object{{"game", text(update.lobby.game)},
                           {"seat", seats.empty() ? QJsonValue() : seats.front()},
                           {"players", players}};
        if (update.party) {
            object["round"] = update.party->round;
            object["tryOut"] = update.lobby.tryOut;
            object["bell"] = qint64{millisecondsIn(update.lobby.bell.value_or(0))};
        }
        print("started", object);
    }

    void standings(const net::Update& update) override {
        const net::PartyNews& party = *update.party;
        QJsonArray players;
        for (const net::Contestant& contestant : party.standings) {
            if (!party.isPlayOff || contestant.playsOff) {
                players.append(json(contestant, update.contestant()));
            }
        }
        if (party.isPlayOff) {
            return print("playOff", {{"game", text(party.game)}, {"players", players}});
        }
        print("standings", {{"round", party.scored},
                            {"rounds", static_cast<int>(party.schedule.size())},
                            {"final", !party.isUnderWay()},
                            {"players", players},
                            {"teams", json(toValue(party.teams))}});
    }

    void happened(const Game& game, const net::AppliedEvent& applied) override {
        const Value event = game.write(applied.entry.event);
        QJsonObject object = json(kindOf(event).value).toObject();
        object["name"] = text(kindOf(event).name);
        object["tick"] = applied.entry.tick;
        print("event", object);
    }

    void over(const net::Update& update) override {
        const Game& game = *update.game;
        const std::optional<Ended>& ended = game.table(*update.state).ending;
        const Ended ending = ended.value_or(Ended{{}, because("This match was not finished.")});
        QJsonObject object{{"winner", json(toValue(ending.winner))},
                           {"scores", json(toValue(game.scores(*update.state)))},
                           {"reason", text(spell(ending.why))},
                           {"finished", ended.has_value()},
                           {"digest", text(game.publicDigest(*update.state))}};
        if (ending.isVoid || update.lobby.tryOut) {
            object["void"] = true;
        }
        print("over", object);
    }

    void updated(const net::Update& update) override {
        if (std::exchange(_reconnecting, update.reconnecting) != update.reconnecting) {
            print(update.reconnecting > 0 ? "reconnecting" : "reconnected",
                  update.reconnecting > 0 ? QJsonObject{{"seconds", update.reconnecting}}
                                          : QJsonObject{});
        }
        const bool hasStandIn = update.contestant() && update.contestant()->hasStandIn;
        if (std::exchange(_hasStandIn, hasStandIn) != hasStandIn) {
            print("standIn", {{"playing", hasStandIn}});
        }
        _lobby.evenTrip = update.lobby.evenTrip;
        if (!update.lobby.local && std::exchange(_lobby, update.lobby) != update.lobby) {
            who(update.lobby);
        }
        if (std::exchange(_clocks, update.clocks) != update.clocks && !update.clocks.empty()) {
            print("clock", {{"clocks", clocksIn(update)}});
        }
        for (const net::Reaction& reaction : update.reactions) {
            print("reaction", {{"name", text(reaction.name)}, {"word", text(reaction.word)}});
        }
    }

    void invite(const net::Address& address) override { print("invite", withInvite({}, address)); }

    void who(const net::Lobby& lobby) override { print("lobby", json(lobby)); }

    void state(const net::Update& update, Viewer viewer) override {
        const Game& game = *update.game;
        QJsonObject object = json({game.report(game.view(*update.state, viewer))}).toObject();
        object["tick"] = game.table(*update.state).tick;
        if (!update.clocks.empty()) {
            object["clocks"] = clocksIn(update);
        }
        print("state", object);
    }

    void hint(const std::string& line) override { print("hint", {{"line", text(line)}}); }

    void moves(const Words& lines) override { print("moves", {{"lines", json(toValue(lines))}}); }

    void help(const std::vector<Usage>& usage) override {
        QJsonArray lines;
        for (const auto& [form, meaning] : usage) {
            lines.append(QJsonObject{{"form", text(form)}, {"meaning", text(meaning)}});
        }
        print("help", {{"lines", lines}});
    }

    void answered(const QString& line, const std::optional<Reason>& refusal) override {
        if (refusal) {
            print("refused", {{"line", line},
                              {"reason", text(spell(*refusal))},
                              {"code", text(codeOf(*refusal))}});
        } else {
            print("done", {{"line", line}});
        }
    }

    void notice(const Reason& reason) override {
        print("notice", {{"message", text(spell(reason))}});
    }

    void history(const History& history) override {
        for (const store::StoredMatch& match : history.matches) {
            QJsonObject object = json(toValue(match.facts)).toObject();
            object["id"] = match.id;
            object["outcome"] = json(toValue(match.facts.outcome()));
            object.remove("awards");
            print(match.facts.isParty() ? "party" : "match", object);
        }
        for (const store::Standing& standing : history.standings) {
            print("record", {{"opponent", text(standing.rival)},
                             {"wins", standing.wins},
                             {"losses", standing.losses},
                             {"draws", standing.draws}});
        }
        if (const auto& [matches, parties] = history.groups; matches.played + parties.played > 0) {
            print("groups", {{"matches", matches.played},
                             {"wins", matches.wins},
                             {"parties", parties.played},
                             {"partyWins", parties.wins}});
        }
        for (const auto& [game, feat] : history.bests) {
            print("best", {{"game", text(game)},
                           {"category", text(feat.category)},
                           {"title", text(spell(feat.title))},
                           {"figure", feat.figure},
                           {"isTime", feat.isTime},
                           {"stars", feat.stars}});
        }
        print("storage", {{"bytes", history.bytes}});
    }

    void summary(const Summary& summary) override {
        QJsonObject events;
        for (const auto& [name, mean] : summary.meanEvents) {
            events[text(name)] = mean;
        }
        QJsonObject brought;
        for (const auto& [name, tally] : summary.brought) {
            brought[text(name)] = QJsonObject{{"games", tally.games}, {"wins", tally.wins}};
        }
        QJsonObject turns;
        for (const auto& [count, games] : summary.turns) {
            turns[QString::number(count)] = games;
        }
        print("summary", {{"games", summary.games},
                          {"wins", json(toValue(summary.wins))},
                          {"draws", summary.draws},
                          {"meanSeconds", summary.meanSeconds},
                          {"meanEvents", events},
                          {"brought", brought},
                          {"turns", turns}});
    }

    void summary(const PartySummary& summary) override {
        print("summary", {{"players", summary.players},
                          {"games", summary.parties},
                          {"meanSeconds", 60 * summary.meanMinutes},
                          {"leastPlaying", summary.leastPlaying},
                          {"longestWait", summary.longestWaitSeconds},
                          {"playOffs", summary.playOffs},
                          {"throwGain", summary.throwGain ? *summary.throwGain : QJsonValue()},
                          {"throwMargin", summary.throwMargin}});
    }

    void item(const Collection& collection, const Item& item, bool /*inFull*/) override {
        QJsonObject object = json({collection.report(item)}).toObject();
        object["name"] = text(item.name);
        object["builtIn"] = collection.findBuiltIn(item.name) != nullptr;
        print(collection.setting.c_str(), object);
    }

    void timings(const std::vector<Timing>& timings) override {
        for (const Timing& timing : timings) {
            print("timing", {{"name", text(timing.name)},
                             {"count", timing.count},
                             {"median", timing.count > 0 ? timing.median : QJsonValue()},
                             {"p99", timing.count > 0 ? timing.p99 : QJsonValue()}});
        }
    }

    void error(const Reason& reason) override {
        print("error", {{"message", text(spell(reason))}});
    }

private:
    void print(const char* type, QJsonObject object) const {
        object["type"] = type;
        _write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    }

    const std::function<void(const QByteArray&)> _write;
    bool _isHosting = false;
    bool _hasStandIn = false;
    int _reconnecting = 0;
    net::Lobby _lobby;
    std::vector<MoveClock> _clocks;
};

} // namespace

std::unique_ptr<Printer> makeJsonPrinter(std::function<void(const QByteArray&)> write) {
    return std::make_unique<JsonPrinter>(std::move(write));
}

} // namespace conquer::terminal
