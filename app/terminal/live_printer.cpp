// A coloured board that is redrawn in place. The terminal keeps its own line editing: the board is
// painted above the prompt, and the cursor is put back where the player was typing.
#include "app/terminal/console.h"
#include "app/terminal/isolated_names.h"
#include "app/terminal/party_text.h"
#include "app/terminal/text_printer.h"
#include "net/core/guest/changes.h"
#include "net/core/wire/isolation.h"

#include <QTimer>

#include <algorithm>

namespace conquer::terminal {
namespace {

using namespace std::chrono_literals;

/// As many messages are shown as fit under the board.
constexpr int fewestMessages = 1;
constexpr int mostMessages = 12;
/// While anything moves, the board is painted at this pace rather than for each update.
constexpr std::chrono::milliseconds motionGap = 80ms;

QByteArray paint(const Span& span, const std::vector<Seat>& mine) {
    if (span.ink == Ink::Plain && !span.seat) {
        return printable(span);
    }
    // In the order of Ink.
    constexpr std::array inks{"0",          "2",          "1;38;5;203", "1;38;5;42", "1;38;5;75",
                              "1;38;5;220", "1;38;5;141", "1;38;5;208", "1;38;5;51", "1"};
    constexpr std::array opponents{"1;38;5;212", "1;38;5;87", "1;38;5;155", "1;38;5;183"};
    const char* ink = inks[static_cast<int>(span.ink)];
    if (span.seat) {
        const bool isMe = !mine.empty() && mine.front() == *span.seat;
        const int rank = *span.seat - (!mine.empty() && mine.front() < *span.seat ? 1 : 0);
        ink = isMe ? "1" : opponents[rank % opponents.size()];
    }
    return "\x1b[" + QByteArray(ink) + 'm' + printable(span) + "\x1b[0m";
}

QByteArray toRow(int row) {
    return "\x1b[" + QByteArray::number(row) + ";1H";
}

class LivePrinter final : public TextPrinter {
public:
    LivePrinter() {
        QObject::connect(&_clock, &QTimer::timeout, &_clock, [this] { redraw(); });
    }

    ~LivePrinter() override { leaveScreen(); }

    void hosting(const QList<net::Address>& addresses) override {
        _invitation = drawInvitation(addresses);
        redraw();
    }

    void moved(const QList<net::Address>& addresses, bool isHere) override {
        _invitation.clear();
        TextPrinter::moved(addresses, isHere);
    }

    void updated(const net::Update& update) override {
        _update = update;
        sayRoomNews(update);
        // Timers on the board run down between updates.
        const bool moves =
            update.isRunning() && update.state && update.game->isMoving(*update.state);
        const std::chrono::milliseconds gap = moves ? motionGap : 250ms;
        if (!update.isRunning()) {
            _clock.stop();
        } else if (!_clock.isActive() || _clock.intervalAsDuration() != gap) {
            _clock.start(gap);
        }
        if (!moves) {
            redraw();
        }
    }

    // They take the board's place, for as long as there is none.
    void standings(const net::Update& /*update*/) override { _messages.clear(); }

    void help(const std::vector<Usage>& usage) override { _newHelp = drawHelp(usage); }

    void invite(const net::Address& address) override { _newHelp = drawInvite(address); }

    void who(const net::Lobby& lobby) override { _newHelp = drawRoom(lobby); }

    void answered(const QString& line, const std::optional<Reason>& refusal) override {
        TextPrinter::answered(line, refusal);
        _help = std::exchange(_newHelp, {});
        _promptIsUsed = true;
        redraw();
    }

    void notice(const Reason& reason) override {
        TextPrinter::notice(reason);
        redraw();
    }

    void error(const Reason& reason) override {
        leaveScreen();
        TextPrinter::error(reason);
    }

private:
    void say(const Line& line) override {
        _messages.push_back(line);
        if (_messages.size() > mostMessages) {
            _messages.pop_front();
        }
    }

    void showBoard(const net::Update& /*update*/, Viewer /*viewer*/) override {}

    Drawing compose() const {
        Drawing page;
        if (_update.state) {
            State now = withIsolatedNames(*_update.game, *_update.state);
            _update.game->passTime(now, _update.hostTick());
            page = _update.game->draw(now, viewerOf(_update.lobby.seats));
            if (std::ssize(page) + 3 + fewestMessages < console::height()) {
                page.emplace_back();
            }
        } else if (_help.empty() && _update.party && _update.party->scored > 0) {
            page = drawStandings(_update);
            page.emplace_back();
        } else if (_help.empty()) {
            page = drawRoom(_update.lobby);
            page.insert(page.end(), _invitation.begin(), _invitation.end());
            page.emplace_back();
        }
        if (_help.empty()) {
            const qsizetype room = std::clamp<qsizetype>(console::height() - 3 - std::ssize(page),
                                                         fewestMessages, mostMessages);
            const qsizetype shown = std::min(room, qsizetype{std::ssize(_messages)});
            page.insert(page.end(), _messages.end() - shown, _messages.end());
            page.resize(page.size() + room - shown);
        }
        page.insert(page.end(), _help.begin(), _help.end());
        Line footer{{status(_update), Ink::White}};
        if (const std::optional<MoveClock> clock = net::clockToShow(_update)) {
            footer.push_back({(footer.front().text.empty() ? "" : " ") +
                                  net::spellIsolated(net::describeClock(_update, *clock)) + "  ",
                              clock->warns ? Ink::Red : Ink::White});
        }
        if (const std::optional<Tick> bell = _update.lobby.bell; bell && _update.isRunning()) {
            footer.push_back(
                {std::to_string(net::wholeSecondsIn(_update.leftOn({0, *bell}))) + " s left  ",
                 Ink::White});
        }
        if (_update.roundTrip.count() > 0 && _update.isRunning()) {
            footer.push_back(
                {std::to_string((_update.roundTrip + 999us) / 1ms) + " ms", Ink::Quiet});
        }
        page.push_back(footer);
        return page;
    }

    void redraw() {
        if (!_update.game) {
            return;
        }
        Drawing page = compose();
        // The row under the prompt stays free, so that Enter never scrolls the screen.
        const int rows = std::max(1, console::height() - 2);
        page.erase(page.begin(), page.end() - std::min<qsizetype>(std::ssize(page), rows));

        QByteArray body;
        int row = 0;
        for (const Line& line : page) {
            body += toRow(++row) + "\x1b[K";
            for (const Span& span : line) {
                body += paint(span, _update.lobby.seats);
            }
        }
        if (body == _painted && !_promptIsUsed) {
            return;
        }
        _painted = body;
        // Wrapping is off while painting, so that a long line cannot run into the next.
        body = "\x1b[?7l" + body + "\x1b[?7h";
        const bool promptMoves = std::exchange(_promptRow, row + 1) != row + 1;
        if (std::exchange(_promptIsUsed, false) || promptMoves) {
            console::write(body + toRow(_promptRow) + "\x1b[J> ");
        } else {
            console::write("\x1b"
                           "7" +
                           body +
                           "\x1b"
                           "8");
        }
    }

    void leaveScreen() {
        _clock.stop();
        if (std::exchange(_promptRow, 0) > 0) {
            console::write("\r\x1b[K");
        }
    }

    net::Update _update;
    std::deque<Line> _messages;
    Drawing _invitation;
    Drawing _help;
    Drawing _newHelp;
    QByteArray _painted;
    int _promptRow = 0;
    bool _promptIsUsed = false;
    QTimer _clock;
};

} // namespace

std::unique_ptr<Printer> makeLivePrinter() {
    return std::make_unique<LivePrinter>();
}

} // namespace conquer::terminal
