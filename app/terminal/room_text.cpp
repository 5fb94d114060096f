#include "app/terminal/room_text.h"

#include "app/terminal/console.h"
#include "app/terminal/party_text.h"
#include "app/terminal/qr_drawing.h"
#include "net/core/guest/changes.h"
#include "net/core/link/isolated_address.h"
#include "net/core/wire/isolation.h"

#include <QRegularExpression>

namespace conquer::terminal {

std::string addressToType(const net::Address& address) {
    static const QRegularExpression simple(QStringLiteral(R"(^[\w.-]*$)"));
    QString text = net::isolatedText(address);
    if (!simple.match(address.room).hasMatch()) {
        text = u'\'' + text.replace(u'\'', QLatin1String("%27")) + u'\'';
    }
    return text.toStdString();
}

Drawing drawInvitation(const QList<net::Address>& addresses) {
    Words texts;
    for (const net::Address& address : addresses) {
        texts.push_back(addressToType(address));
    }
    const std::string where = addresses.front().isServer
                                  ? "the server"
                                  : "port " + std::to_string(addresses.front().port);
    Drawing drawing{
        {{"Hosting on " + where + ". Friends can join "}, {join(texts, " or "), Ink::Yellow}},
        {{addresses.front().invite().toStdString(), Ink::Quiet}}};
    for (const net::Address& address : addresses) {
        if (!address.page.isEmpty()) {
            drawing.push_back({{"In a browser: "}, {address.link().toStdString(), Ink::Yellow}});
        }
    }
    drawing.push_back({{"Type invite to see that as a QR code.", Ink::Quiet}});
    return drawing;
}

Drawing drawInvite(const net::Address& address) {
    const QString text = address.page.isEmpty() ? address.invite() : address.link();
    Drawing drawing = drawQrCode(text);
    drawing.push_back({{text.toStdString()}});
    return drawing;
}

Drawing drawRoom(const net::Lobby& lobby) {
    Words settings;
    for (const net::Choice& choice : lobby.settings) {
        if (!choice.value.empty()) {
            settings.push_back(choice.key + "=" + net::isolated(choice.value));
        }
    }
    Drawing drawing{{{(lobby.party ? std::string(net::partyId) : lobby.game) + " ", Ink::White},
                     {join(settings, " "), Ink::Quiet}}};
    if (!lobby.code.empty()) {
        drawing.push_back({{"Room code: "}, {lobby.code, Ink::Yellow}});
    }
    for (const auto* people : {&lobby.attendees, &lobby.watchers}) {
        for (const net::Attendee& attendee : *people) {
            Words notes;
            for (const auto& [holds, note] : {std::pair(attendee.mine, "you"),
                                              {attendee.leads, "host"},
                                              {people == &lobby.watchers, "watching"},
                                              {attendee.benched, "sits out the next"},
                                              {attendee.away > 0, "reconnecting"}}) {
                if (holds) {
                    notes.emplace_back(note);
                }
            }
            if (attendee.wins > 0) {
                notes.push_back("won " + std::to_string(attendee.wins));
            }
            drawing.push_back({{"#" + std::to_string(attendee.id) + " ", Ink::Quiet},
                               {attendee.name},
                               {notes.empty() ? "" : " (" + join(notes, ", ") + ")", Ink::Quiet}});
        }
    }
    for (const net::Newcomer& newcomer : lobby.newcomers) {
        drawing.push_back({{"#" + std::to_string(newcomer.id) + " ", Ink::Quiet},
                           {newcomer.name},
                           {" (waiting to be let in)", Ink::Yellow}});
    }
    return drawing;
}

Drawing drawHelp(const std::vector<Usage>& usage) {
    Drawing drawing;
    for (const auto& [form, meaning] : usage) {
        drawing.push_back(
            {{QString::fromStdString(form).leftJustified(20).toStdString(), Ink::Yellow},
             {" " + meaning}});
    }
    return drawing;
}

std::string describeStatus(const net::Update& update, bool expectsTyping) {
    const net::Lobby& lobby = update.lobby;
    if (update.party && update.party->stage != net::Stage::Lobby && update.reconnecting == 0) {
        return describePartyStatus(update, expectsTyping);
    }
    if (!expectsTyping && lobby.phase == net::Phase::Over) {
        return "";
    }
    if (update.isReplay) {
        return console::isInteractive()
                   ? "Type play, pause, next, back, seek SECONDS, speed 0.5 to 4, or quit."
                   : "";
    }
    if (const std::optional<Reason> absence = net::absenceIn(update)) {
        return net::spellIsolated(*absence);
    }
    if (lobby.paused) {
        return "Paused. Type resume to go on.";
    }
    if (lobby.phase == net::Phase::Countdown || lobby.phase == net::Phase::Playing) {
        return lobby.countdown > 0 ? std::to_string(lobby.countdown) + "..." : "";
    }
    Words here;
    Words awaited;
    Words eager;
    bool iAmAwaited = false;
    for (const net::Attendee& attendee : lobby.attendees) {
        here.push_back(net::isolated(attendee.name));
        iAmAwaited = iAmAwaited || (attendee.mine && !attendee.ready && !attendee.benched);
        if (!attendee.bot && !attendee.mine && !attendee.benched) {
            (attendee.ready ? eager : awaited).push_back(net::isolated(attendee.name));
        }
    }
    if (iAmAwaited || (lobby.local && lobby.phase == net::Phase::Over)) {
        return (eager.empty() ? "" : "Ready for another: " + join(eager, ", ") + ". ") +
               "Type again to play again, or quit.";
    }
    if (lobby.quick) {
        return "Waiting for someone to play with...";
    }
    if (lobby.vacancies > 0) {
        return "Waiting for " + std::to_string(lobby.vacancies) + " more to join " +
               (here.empty() ? "the room" : join(here, ", ")) + ".";
    }
    if (awaited.empty() && lobby.leader()) {
        return lobby.iLead() ? "Type start to begin, or help."
                             : "Waiting for " + net::isolated(lobby.leader()->name) + " to start.";
    }
    return "Waiting for " + join(awaited, ", ") + " to play again.";
}

} // namespace conquer::terminal
