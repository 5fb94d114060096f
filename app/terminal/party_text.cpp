#include "app/terminal/party_text.h"

#include "net/core/wire/isolation.h"

#include <QString>

namespace conquer::terminal {
namespace {

std::string padded(int number, int width) {
    return QString::number(number).rightJustified(width).toStdString();
}

std::string headlineOf(const net::PartyNews& party) {
    if (party.isPlayOff) {
        Words names;
        for (const net::Contestant& contestant : party.standings) {
            if (contestant.playsOff) {
                names.push_back(net::isolated(contestant.name));
            }
        }
        return "A tie! " + join(names, " and ") + " play it off.";
    }
    if (party.stage == net::Stage::Lobby) {
        return "The party has ended before anyone scored.";
    }
    if (party.stage != net::Stage::Podium || party.standings.empty()) {
        return "After round " + std::to_string(party.scored) + " of " +
               std::to_string(party.schedule.size()) + ":";
    }
    return (party.teams.empty() ? net::isolated(party.standings.front().name)
                                : "Team " + std::to_string(party.teams.front().team)) +
           " conquers the night!";
}

} // namespace

Drawing drawStandings(const net::Update& update) {
    const net::PartyNews& party = *update.party;
    Drawing drawing{{{headlineOf(party), Ink::Yellow}}};
    for (const net::TeamStanding& team : party.teams) {
        drawing.push_back(
            {{"   " + padded(team.points, 4) + "  Team " + std::to_string(team.team)}});
    }
    for (const net::Contestant& contestant : party.standings) {
        std::string notes = " +" + std::to_string(contestant.gained);
        if (contestant.docked) {
            notes += " (" + std::to_string(*contestant.docked) + " lost to a stand-in)";
        }
        notes += contestant.team > 0 ? ", team " + std::to_string(contestant.team) : "";
        if (const std::optional<net::Award>& award = contestant.award) {
            notes +=
                ", " + net::spellIsolated(award->title) + ": " + net::spellIsolated(award->detail);
        }
        drawing.push_back(
            {{padded(contestant.place, 2) + "." + padded(contestant.points, 4) + "  "},
             {net::isolated(contestant.name),
              &contestant == update.contestant() ? Ink::Green : Ink::Plain},
             {notes, Ink::Quiet}});
    }
    return drawing;
}

std::string describeRound(const net::PartyNews& party) {
    if (party.isPlayOff) {
        return "Play-off: " + party.game;
    }
    return "Round " + std::to_string(party.round) + " of " + std::to_string(party.schedule.size()) +
           ": " + party.game + (party.countsDouble() ? ", for double points" : "");
}

std::string describePartyStatus(const net::Update& update, bool expectsTyping) {
    const net::PartyNews& party = *update.party;
    const net::Contestant* me = update.contestant();
    const bool steers = expectsTyping && update.lobby.iLead();
    if (party.stage == net::Stage::Podium) {
        return steers ? "Type start for another party, or quit." : "";
    }
    if (party.isCutOff) {
        return steers ? "Paused, since nobody else is in touch. Type resume to go on without them."
                      : "Paused, since the host is in touch with no player.";
    }
    if (party.isPaused) {
        return steers ? "Paused. Type resume to go on." : "The party is paused.";
    }
    if (me && me->hasStandIn) {
        return "A bot is playing for you, and scores nothing. Move, or type back.";
    }
    if (party.stage == net::Stage::Break) {
        return "Next up. " + describeRound(party) + "." +
               (me && me->headStart
                    ? " Your head start: " + net::spellIsolated(*me->headStart) + "."
                    : "");
    }
    if (me && !me->table) {
        return "You play from the next round.";
    }
    return update.lobby.countdown > 0 ? std::to_string(update.lobby.countdown) + "..." : "";
}

} // namespace conquer::terminal
