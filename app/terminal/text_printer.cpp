#include "app/terminal/text_printer.h"

#include "app/terminal/console.h"
#include "app/terminal/qr_drawing.h"
#include "net/core/guest/changes.h"
#include "net/core/wire/plain_text.h"

#include <QRegularExpression>

namespace conquer::terminal {
namespace {

int secondsHeld(const net::Update& update) {
    int seconds = update.reconnecting;
    for (const net::Attendee& attendee : update.lobby.attendees) {
        seconds = seconds > 0 ? seconds : attendee.away;
    }
    return seconds;
}

/// As a shell takes it. A room on a server may have any name.
std::string toType(const net::Address& address) {
    static const QRegularExpression simple(QStringLiteral(R"(^[\w.-]*$)"));
    QString text = address.text();
    if (!simple.match(address.room).hasMatch()) {
        text = u'\'' + text.replace(u'\'', QLatin1String("%27")) + u'\'';
    }
    return text.toStdString();
}

} // namespace

void TextPrinter::found(const net::FoundRoom& room) {
    const net::Advert& advert = room.advert;
    const std::string state = room.obstacle          ? spell(*room.obstacle)
                              : advert.playing       ? "playing; add --watch to look on"
                              : advert.freeSeats > 0 ? "has a free seat"
                                                     : "full";
    say({{advert.name + ": " + advert.game + " at "},
         {toType(room.address), Ink::Yellow},
         {" (" + state + (advert.locked ? "; needs --code)" : ")")}});
}

void TextPrinter::server(const net::FoundServer& server) {
    if (server.problem) {
        notice(*server.problem);
    } else {
        say({{(server.name.empty() ? "Server" : "Server " + server.name) + " at "},
             {server.address.text().toStdString(), Ink::Yellow}});
    }
}

void TextPrinter::hosting(const QList<net::Address>& addresses) {
    for (const Line& line : drawInvitation(addresses)) {
        say(line);
    }
}

Drawing TextPrinter::drawInvitation(const QList<net::Address>& addresses) {
    Words texts;
    for (const net::Address& address : addresses) {
        texts.push_back(toType(address));
    }
    const std::string where = addresses.front().isServer
                                  ? "the server"
                                  : "port " + std::to_string(addresses.front().port);
    return {{{"Hosting on " + where + ". Friends can join "}, {join(texts, " or "), Ink::Yellow}},
            {{addresses.front().invite().toStdString(), Ink::Quiet}},
            {{"Type invite to see that as a QR code.", Ink::Quiet}}};
}

void TextPrinter::started(const net::Update& update) {
    _boardIsStale = true;
    if (update.isReplay || !_expectsTyping) {
        return;
    }
    const Usage& move = update.game->info().usage.front();
    say(update.lobby.seats.empty()
            ? Line{{"You are watching."}}
            : Line{{"Go! Type "}, {move.form, Ink::Yellow}, {" to play, or help."}});
}

void TextPrinter::happened(const Game& game, const net::AppliedEvent& applied) {
    if (const std::string story = game.narrate(*applied.after, applied.entry.event);
        !story.empty()) {
        say({{story}});
        _boardIsStale = true;
    }
}

void TextPrinter::over(const net::Update& update) {
    showBoard(update, viewerOf(update.lobby.seats));
    _boardIsStale = false;
    const Table& table = update.game->table(*update.state);
    if (!table.ending) {
        say({{"This match was not finished.", Ink::Yellow}});
        return;
    }
    const std::optional<Seat> winner = table.ending->winner;
    const std::vector<Seat>& mine = update.lobby.seats;
    Span verdict{"It's a draw.", Ink::Yellow};
    if (table.seats() == 1) {
        verdict = {winner ? "Finished!" : "Game over.", Ink::Yellow};
    } else if (winner && mine == std::vector{*winner}) {
        verdict = {"You win!", Ink::Green};
    } else if (winner) {
        verdict = {table.nameOf(*winner) + " wins.", Ink::Plain, winner};
    }
    say({verdict, {" " + spell(table.ending->why)}});
}

void TextPrinter::updated(const net::Update& update) {
    // My own move is always worth a board. An opponent's every link would bury the prompt.
    const bool moved = !update.answers.empty() && !update.events.empty();
    if (update.lobby.phase == net::Phase::Playing && (_boardIsStale || moved || update.isFresh)) {
        showBoard(update, viewerOf(update.lobby.seats));
    }
    _boardIsStale = false;
    sayRoomNews(update);
    // Lines that scroll cannot count down in place, so they count in tens.
    const int held = secondsHeld(update);
    const bool onlyCounts = std::exchange(_held, held) == held + 1 && held % 10 != 0;
    const std::string now = status(update);
    if (now != std::exchange(_status, now) && !now.empty() && !onlyCounts) {
        TextPrinter::say({{now}});
    }
}

void TextPrinter::sayRoomNews(const net::Update& update) {
    for (const Reason& change : net::changesBetween(_before, update)) {
        say({{spell(change)}});
    }
    if (_before.game && !update.lobby.local && update.lobby.phase == net::Phase::Gathering &&
        (_before.game != update.game || _before.lobby.settings != update.lobby.settings)) {
        say(drawRoom(update.lobby).front());
    }
    for (const net::Reaction& reaction : update.reactions) {
        say({{reaction.name + ": "}, {reaction.word + "!", Ink::Yellow}});
    }
    _before = update;
}

void TextPrinter::who(const net::Lobby& lobby) {
    for (const Line& line : drawRoom(lobby)) {
        say(line);
    }
}

void TextPrinter::invite(const net::Address& address) {
    for (const Line& line : drawInvite(address)) {
        say(line);
    }
}

Drawing TextPrinter::drawInvite(const net::Address& address) {
    Drawing drawing = drawQrCode(address.invite());
    drawing.push_back({{address.invite().toStdString()}});
    return drawing;
}

Drawing TextPrinter::drawRoom(const net::Lobby& lobby) {
    Words settings;
    for (const net::Choice& choice : lobby.settings) {
        if (!choice.value.empty()) {
            settings.push_back(choice.key + "=" + choice.value);
        }
    }
    Drawing drawing{{{lobby.game + " ", Ink::White}, {join(settings, " "), Ink::Quiet}}};
    if (!lobby.code.empty()) {
        drawing.push_back({{"Room code: "}, {lobby.code, Ink::Yellow}});
    }
    for (const auto* people : {&lobby.attendees, &lobby.watchers}) {
        for (const net::Attendee& attendee : *people) {
            Words notes;
            for (const auto& [holds, note] : {std::pair(attendee.mine, "you"),
                                              {attendee.leads, "host"},
                                              {people == &lobby.watchers, "watching"},
                                              {attendee.away > 0, "reconnecting"}}) {
                if (holds) {
                    notes.emplace_back(note);
                }
            }
            drawing.push_back({{"#" + std::to_string(attendee.id) + " ", Ink::Quiet},
                               {attendee.name},
                               {notes.empty() ? "" : " (" + join(notes, ", ") + ")", Ink::Quiet}});
        }
    }
    return drawing;
}

void TextPrinter::state(const net::Update& update, Viewer viewer) {
    showBoard(update, viewer);
}

void TextPrinter::hint(const std::string& line) {
    say({{"Try: "}, {line, Ink::Yellow}});
}

void TextPrinter::help(const std::vector<Usage>& usage) {
    for (const Line& line : drawHelp(usage)) {
        say(line);
    }
}

void TextPrinter::answered(const QString& /*line*/, const std::optional<Reason>& refusal) {
    if (refusal) {
        say({{"Refused: " + spell(*refusal), Ink::Red}});
    }
}

void TextPrinter::notice(const Reason& reason) {
    say({{spell(reason), Ink::Yellow}});
}

void TextPrinter::error(const Reason& reason) {
    console::writeError(QStringLiteral("conquer-cli: ") +
                        net::plainText(QString::fromStdString(spell(reason))));
}

void TextPrinter::say(const Line& line) {
    QString text;
    for (const Span& span : line) {
        text += QString::fromStdString(span.text);
    }
    while (text.endsWith(u' ')) {
        text.chop(1);
    }
    console::write(net::plainText(text).toUtf8() + '\n');
}

void TextPrinter::showBoard(const net::Update& update, Viewer viewer) {
    say({});
    for (const Line& line : update.game->draw(update.game->view(*update.state, viewer), viewer)) {
        say(line);
    }
    say({});
}

std::string TextPrinter::status(const net::Update& update) const {
    const net::Lobby& lobby = update.lobby;
    if (!_expectsTyping && lobby.phase == net::Phase::Over) {
        return "";
    }
    if (update.isReplay) {
        return console::isInteractive()
                   ? "Type play, pause, next, back, seek SECONDS, speed 0.5 to 4, or quit."
                   : "";
    }
    if (const std::optional<Reason> absence = net::absenceIn(update)) {
        return spell(*absence);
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
        here.push_back(attendee.name);
        iAmAwaited = iAmAwaited || (attendee.mine && !attendee.ready);
        if (!attendee.bot && !attendee.mine) {
            (attendee.ready ? eager : awaited).push_back(attendee.name);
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
                             : "Waiting for " + lobby.leader()->name + " to start.";
    }
    return "Waiting for " + join(awaited, ", ") + " to play again.";
}

Drawing TextPrinter::drawHelp(const std::vector<Usage>& usage) {
    Drawing drawing;
    for (const auto& [form, meaning] : usage) {
        drawing.push_back(
            {{QString::fromStdString(form).leftJustified(20).toStdString(), Ink::Yellow},
             {" " + meaning}});
    }
    return drawing;
}

std::unique_ptr<Printer> makeTextPrinter() {
    return std::make_unique<TextPrinter>();
}

} // namespace conquer::terminal
