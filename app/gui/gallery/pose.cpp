#include "app/gui/gallery/pose.h"

#include "app/gui/gallery/sample_party.h"
#include "app/gui/gallery/sample_rooms.h"
#include "net/bluetooth/radio.h"
#include "net/core/guest/parting.h"
#include "net/core/wire/goodbye_reasons.h"

#include <algorithm>

namespace conquer::gui {
namespace {

constexpr int secondsLeft = 42;
constexpr int strangerId = 100;

void unseatMe(net::Lobby& lobby, bool playsNext) {
    lobby.seats.clear();
    lobby.attendees.front().mine = false;
    (playsNext ? lobby.attendees : lobby.watchers)
        .push_back({.name = "Sam", .mine = true, .id = strangerId});
}

} // namespace

bool Pose::hasBluetoothOn() const {
    return isAmong({u"server", u"adapterOff", u"cannotHost"});
}

void Pose::show(net::Update update, UpdateSource& source) const {
    if (isAmong({u"connecting", u"asking"})) {
        emit source.entering({sampleAddress()});
    } else {
        emit source.updated(dressed(std::move(update)));
    }
}

void Pose::finish(const net::Update& update, UpdateSource& source,
                  SampleDirectory& directory) const {
    const net::Update shown = dressed(update);
    const net::Lobby& lobby = shown.lobby;
    if (!lobby.local && lobby.phase == net::Phase::Playing && shown.reconnecting == 0 &&
        !isAmong({u"nearby", u"rejoin", u"connecting", u"asking"})) {
        emit source.roundTripMeasured(std::chrono::milliseconds(4));
    }
    if (_name == u"nearby") {
        directory.show({.rooms = sampleRooms(lobby.game)});
    } else if (_name == u"rejoin") {
        directory.show({.ticket = net::Ticket{sampleAddress(), {}, lobby.game, "Kit", "Robin"}});
    } else if (_name == u"asking") {
        emit source.waiting();
    } else if (_name == u"code") {
        emit source.entering({.address = {}, .name = "Kit"});
    } else if (isAmong({u"gathering", u"cannotHost"})) {
        emit source.hosting({sampleAddress()});
    } else if (isAmong({u"lobby", u"asked"})) {
        emit source.hosting({sampleAddress().withPage("")});
    } else if (_name == u"networks") {
        emit source.hosting(sampleAddressesOnManyNetworks());
    } else if (_name.startsWith(u"server") || isAmong({u"queue", u"otherKey"})) {
        finishOnServer(lobby, source, directory);
    }
    if (shown.party && lobby.iCameFirst()) {
        emit source.hosting({sampleAddress().withPage("")});
    }
    if (isAmong({u"adapterOff", u"cannotHost"})) {
        emit directory.bluetoothTroubled(net::radioTrouble(
            _name == u"adapterOff" ? net::Fault::AdapterOff : net::Fault::CannotHost));
    }
    if (const std::optional<client::Failure> failed = failure()) {
        source.player()->fail(*failed);
    }
}

void Pose::showTables(const QList<net::Update>& moments, UpdateSource& source) const {
    const net::Update latest = dressed(moments.front());
    if (!latest.party || !latest.lobby.seats.empty()) {
        return;
    }
    const auto seats = static_cast<int>(moments.front().lobby.attendees.size());
    for (int table = 0; table < std::ssize(latest.party->tables); ++table) {
        net::Update shown = dressed(moments[table % moments.size()]);
        reseatSampleTable(shown, table * seats);
        emit source.tableUpdated(table, shown);
    }
}

bool Pose::isAmong(std::initializer_list<QStringView> names) const {
    return std::find(names.begin(), names.end(), _name) != names.end();
}

net::Update Pose::dressed(net::Update update) const {
    net::Lobby& lobby = update.lobby;
    // Where only bots play, this device is their spectator.
    lobby.watchers.clear();
    lobby.local = _name.isEmpty() || isAmong({u"paused", u"shared", u"countdown"});
    lobby.paused = isAmong({u"paused", u"waiting"});
    lobby.freeSeats = update.game->info().maxSeats - static_cast<int>(lobby.attendees.size());
    if (isAmong({u"gathering", u"quick", u"lobby", u"guest", u"spectator", u"removed", u"queue",
                 u"serverRoom", u"asked", u"cannotHost", u"networks"})) {
        gather(lobby);
    }
    if (_name != u"shared") {
        seatMeFirst(lobby);
    }
    if (_name.startsWith(u"party ")) {
        dressForParty(update);
    } else if (_name == u"countdown") {
        lobby.phase = net::Phase::Countdown;
        lobby.countdown = 3;
    } else if (isAmong({u"spectator", u"watching", u"latecomer"})) {
        unseatMe(lobby, _name == u"latecomer");
    } else if (isAmong({u"waiting", u"away"}) && lobby.attendees.size() > 1) {
        lobby.attendees[1].away = secondsLeft;
    } else if (_name == u"reconnecting") {
        update.reconnecting = secondsLeft;
    } else if (_name == u"lagging") {
        lobby.attendees.front().lagging = true;
    } else if (isAmong({u"asked", u"askedInMatch"})) {
        lobby.newcomers = {{strangerId, "Maximiliane Sonnberg"}};
    } else if (isAmong({u"timed", u"late"}) && update.state) {
        const bool warns = _name == u"late";
        update.clocks = {
            {0, update.hostTick() + ((warns ? 9 : secondsLeft) * ticksPerSecond), warns}};
    } else if (_name == u"void" && update.state) {
        update = afterGoodbye(update,
                              {lobby.round, false, voidEnding(because("%1 was removed.", "Kit"))})
                     .value_or(update);
    }
    return update;
}

void Pose::dressForParty(net::Update& update) const {
    const QStringList words = _name.split(u' ');
    const auto stages = wordsOf(net::Stage{});
    const auto stage = std::ranges::find(stages, words.value(1).toStdString()) - stages.begin();
    net::PartyNews party = sampleParty(update, static_cast<net::Stage>(stage % stages.size()),
                                       std::clamp(words.value(2).toInt(), 1, net::maxPartyPlayers));
    net::Lobby& lobby = update.lobby;
    lobby.paused = party.isPaused = words.contains(u"paused");
    for (net::Contestant& contestant : party.standings) {
        contestant.hasStandIn = words.contains(u"standIn") && contestant.number == 0;
        if (contestant.hasStandIn) {
            contestant.docked = std::exchange(contestant.gained, 0);
        }
        contestant.team = words.contains(u"teams") ? 1 + (contestant.number % 2) : 0;
    }
    if (words.contains(u"teams")) {
        party.teams = {{2, 14}, {1, 11}};
    }
    joinSampleParty(update, party);
    if (words.contains(u"guest")) {
        std::swap(lobby.attendees.front().leads, lobby.attendees.back().leads);
    } else if (words.contains(u"screen")) {
        unseatMe(lobby, false);
        lobby.watchers.front().leads = true;
        lobby.watchers.front().id = 0;
    }
    if (words.contains(u"countdown")) {
        lobby.phase = net::Phase::Countdown;
        lobby.countdown = 3;
    }
}

void Pose::gather(net::Lobby& lobby) const {
    lobby.phase = net::Phase::Gathering;
    lobby.quick = isAmong({u"quick", u"queue"});
    lobby.room = _name == u"serverRoom" ? "Den" : "";
    lobby.startsWhenFull = lobby.quick || _name == u"gathering";
    lobby.vacancies = lobby.startsWhenFull || lobby.attendees.size() == 1 ? 1 : 0;
    if (_name == u"lobby" && lobby.attendees.size() > 2) {
        lobby.code = "4071";
        lobby.attendees[1].away = secondsLeft;
        lobby.watchers.push_back({.name = "Sam", .id = strangerId});
    }
}

void Pose::seatMeFirst(net::Lobby& lobby) const {
    const bool isGuest = isAmong({u"guest", u"reconnecting", u"removed", u"lagging"});
    lobby.seats = {0};
    for (int place = 0; net::Attendee & attendee : lobby.attendees) {
        attendee.mine = place == 0;
        attendee.leads = place == (isGuest ? 1 : 0);
        attendee.ready = _name == u"rematch" && attendee.mine;
        // In a match, bots stand in for people.
        attendee.bot = attendee.bot && lobby.phase == net::Phase::Gathering;
        ++place;
    }
}

void Pose::finishOnServer(const net::Lobby& lobby, UpdateSource& source,
                          SampleDirectory& directory) const {
    const QList<net::FoundServer> all = sampleServers();
    directory.show(
        {.rooms = sampleFarRooms(lobby.game), .servers = _name == u"servers" ? all : all.first(1)});
    net::Address address = all.front().address;
    address.room = QString::fromStdString(lobby.room);
    emit source.admitted(address);
    if (_name == u"serverInvite") {
        // An address without a room fails before anything is dialled.
        source.player()->join({address}, {});
    }
}

std::optional<client::Failure> Pose::failure() const {
    using enum client::Remedy;
    const QHash<QString, client::Failure> failures{
        {"abandoned", {because("The host has left."), None}},
        {"removed", {because("The host has removed you from the room."), None}},
        {"failed", {because("%1 didn't answer. Are you both on the same Wi-Fi?", "192.168.1.20")}},
        {"code", {because("That room has a code. Ask the host for it."), EnterCode}},
        {"afar", {net::needsInvite(), None}},
        {"full", {because("That game is full."), Watch}},
        {"serverFull",
         {because("Server full: too many are waiting for a match.")
              .then(because("Try again in a while.")),
          TryLater}},
        {"otherKey", {sampleServers().at(2).problem.value_or(Reason{}), CheckKey}}};
    return failures.contains(_name) ? std::optional(failures[_name]) : std::nullopt;
}

} // namespace conquer::gui
