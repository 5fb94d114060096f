// One table of cases about tickets, server keys, bests and Continue, for the terminal and the
// window.
#include "net/core/wire/cipher.h"
#include "tests/app/gui/front_end.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDateTime>
#include <QDir>

namespace front_ends_test {

using namespace conquer;
using test::eventually;
using test::FrontEnd;
using test::Program;

/// A player's data folder, the other programs that a case needs, and what has been seen so far.
class Scene {
public:
    explicit Scene(bool usesWindow) : _usesWindow(usesWindow) {}

    /// Ends the last run of the front end, and begins another.
    FrontEnd& start() {
        _player.reset();
        if (_usesWindow) {
            _player = std::make_unique<test::WindowFrontEnd>(_folder.path());
        } else {
            _player = std::make_unique<test::TerminalFrontEnd>(_folder.path());
        }
        return *_player;
    }
    FrontEnd& player() { return *_player; }

    void note(const QString& fact) { _seen.append(fact); }
    void noteEntry(bool isIn) { note(isIn ? "in" : "out"); }
    void noteSeat() { note(QString("seat %1").arg(_player->seat())); }
    void noteIfTold(const QString& words) {
        note(_player->told().contains(words) ? "told" : "told only: " + _player->told());
    }

    /// Ends the front end, and adds what it has left in the folder.
    QString outcome() {
        _player.reset();
        QStringList kept;
        const auto count = [&](qsizetype number, const char* what) {
            if (number > 0) {
                kept.append(QString("%1 %2").arg(number).arg(what));
            }
        };
        count(tickets(), "ticket");
        store::Database database(_folder.path(), {});
        const store::Servers servers = readServers(database);
        if (const std::optional<store::KnownServer> known = servers.find(server)) {
            kept.append(QString(known->address.key == server.key ? "its key" : "another key") +
                        (servers.all().contains(*known) ? "" : " off the list"));
        }
        count(std::ssize(*listBests(database)), "best");
        count(std::ssize(*listMatches(database, "dots", 9)), "match");
        return _seen.join(", ") + "; keeps " + (kept.isEmpty() ? "nothing" : kept.join(", "));
    }

    /// Ann waits for a game for two, at `room`. It is not Dots, whose matches `outcome` counts.
    void openRoom(int port = 0) {
        host.emplace(QString("host tictactoe --json --name Ann --port %1").arg(port));
        room = {"127.0.0.1", static_cast<quint16>(host->await("hosting")["port"].toInt())};
    }

    /// Ben was playing Ann when his app was killed.
    void killGuest() {
        openRoom();
        Program guest("join --json --name Ben --data-dir " + _folder.path() + ' ' + room.text());
        if (!guest.accepts("state") || !eventually([&] { return tickets() == 1; })) {
            note("no ticket");
        }
    }

    /// As if the clock had been set back or forward since.
    void redateTickets(int seconds) {
        for (const QFileInfo& ticket :
             QDir(_folder.filePath("tickets")).entryInfoList({"*.json"})) {
            QFile file(ticket.filePath());
            if (!file.open(QIODevice::Append) ||
                !file.setFileTime(QDateTime::currentDateTime().addSecs(seconds),
                                  QFile::FileModificationTime)) {
                note("not redated");
            }
        }
    }

    /// Ann has a room on a server, at `room`, which has no key in it.
    void startServer() {
        _server.emplace("--listen 127.0.0.1 --port 0 --json", "conquer-server");
        server = *net::parseAddress(_server->await("listening")["invite"].toString());
        server.host = "127.0.0.1";
        host.emplace("host tictactoe --json --name Ann --server " + server.invite())
            .await("hosting");
        room = {server.host, server.port, {}, true, "Ann"};
    }

    void know(const QString& hostName, const QByteArray& key) {
        store::Database database(_folder.path(), {});
        if (changeServers(database, [&](store::Servers& servers) {
                return servers.add({{hostName, server.port, key, true}, {}});
            })) {
            note("not known");
        }
    }

    void replaceInFile(const QString& name, const QByteArray& before, const QByteArray& after) {
        const QString path = _folder.filePath(name);
        if (!test::writeFile(path, test::bytesOf(path).replace(before, after))) {
            note("not written");
        }
    }

    void keepNoMatches() {
        if (!test::writeFile(_folder.filePath("settings.ini"), "[General]\nrecording=Never\n")) {
            note("not set");
        }
    }

    QString roomInvite() const {
        return net::Address{room.host, room.port, server.key, true, room.room}.invite();
    }

    std::optional<Program> host;
    net::Address room;
    net::Address server;

private:
    qsizetype tickets() const {
        return QDir(_folder.filePath("tickets")).entryList({"*.json"}).size();
    }

    const bool _usesWindow;
    QTemporaryDir _folder;
    std::optional<Program> _server;
    std::unique_ptr<FrontEnd> _player;
    QStringList _seen;
};

struct Case {
    const char* rule;
    const char* outcome;
    void (*run)(Scene& scene);
};

QByteArray anyKey() {
    return net::KeyPair::generate().publicKey;
}

void joinAs(Scene& scene, const QString& name, bool watches = false) {
    scene.noteEntry(scene.start().join(scene.room.fullText(), name, watches));
}

void playSolo(Scene& scene, int target, std::optional<int> seed = std::nullopt) {
    scene.noteEntry(scene.start().playSolo(target, seed) && scene.player().move());
}

const Case cases[] = {
    {"leaving a room leaves no ticket", "in, seat 1; keeps nothing",
     [](Scene& scene) {
         scene.openRoom();
         joinAs(scene, "Ben");
         scene.noteSeat();
     }},
    {"rejoining takes a killed app's seat back", "in, seat 1; keeps nothing",
     [](Scene& scene) {
         scene.killGuest();
         scene.noteEntry(scene.start().rejoin());
         scene.noteSeat();
     }},
    {"the date does not decide whether a seat is held", "in, seat 1; keeps nothing",
     [](Scene& scene) {
         scene.killGuest();
         scene.redateTickets(-3600);
         scene.noteEntry(scene.start().rejoin());
         scene.noteSeat();
     }},
    {"joining under the same name takes the seat back", "in, seat 1; keeps nothing",
     [](Scene& scene) {
         scene.killGuest();
         joinAs(scene, "Ben");
         scene.noteSeat();
     }},
    {"another name is another person", "out, told; keeps 1 ticket",
     [](Scene& scene) {
         scene.killGuest();
         joinAs(scene, "Cy");
         scene.noteIfTold("full");
     }},
    {"asking to watch never takes the seat", "in, seat -1; keeps 1 ticket",
     [](Scene& scene) {
         scene.killGuest();
         joinAs(scene, "Ben", true);
         scene.noteSeat();
     }},
    {"a ticket outlasts a room that cannot be reached", "out; keeps 1 ticket",
     [](Scene& scene) {
         scene.killGuest();
         scene.host.reset();
         scene.noteEntry(scene.start().rejoin());
     }},
    {"a ticket for a room that has been replaced is discarded", "out; keeps nothing",
     [](Scene& scene) {
         scene.killGuest();
         scene.openRoom(scene.room.port);
         scene.noteEntry(scene.start().rejoin());
     }},
    {"a worthless ticket does not stand in the way of joining", "in, seat 1; keeps nothing",
     [](Scene& scene) {
         scene.killGuest();
         scene.openRoom(scene.room.port);
         joinAs(scene, "Ben");
         scene.noteSeat();
     }},

    {"opening a room on a server pins its key", "in; keeps its key",
     [](Scene& scene) {
         scene.startServer();
         scene.noteEntry(scene.start().openRoomOn(scene.server.text()));
     }},
    {"joining a room on a server pins its key", "in; keeps its key",
     [](Scene& scene) {
         scene.startServer();
         joinAs(scene, "Ben");
     }},
    {"a server that refuses the player has its key pinned too", "out, told; keeps its key",
     [](Scene& scene) {
         scene.startServer();
         scene.room.room = "Attic";
         joinAs(scene, "Ben", true);
         scene.noteIfTold("no room called");
     }},
    {"a server's address without a room pins its key", "out, told; keeps its key",
     [](Scene& scene) {
         scene.startServer();
         scene.noteEntry(scene.start().join(scene.server.text(), "Ben", false));
         scene.noteIfTold("server");
     }},
    {"a player's room is never pinned as a server", "out, told; keeps nothing",
     [](Scene& scene) {
         scene.openRoom();
         scene.server = scene.room;
         scene.room.room = "Den";
         joinAs(scene, "Ben");
         scene.noteIfTold("not a server");
     }},
    {"a pinned key is checked however the address is written",
     "out, told, out, told, out, told; keeps another key",
     [](Scene& scene) {
         scene.startServer();
         scene.know(scene.server.host, anyKey());
         net::Address second = scene.server.preferring("127.0.0.2");
         second.room = "Ann";
         for (const QString& address :
              {scene.server.text(), QString("[::FFFF:7f00:1]:%1/Ann").arg(scene.server.port),
               second.invite()}) {
             scene.noteEntry(scene.start().join(address, "Ben", true));
             scene.noteIfTold("has changed");
         }
     }},
    {"an invite is found in a message", "in; keeps its key",
     [](Scene& scene) {
         scene.startServer();
         scene.noteEntry(scene.start().join("Join me:\n\u200e«" + scene.roomInvite() + "». See you",
                                            "Ben", false));
     }},
    {"a server whose key has changed is refused", "out, told, out, told; keeps another key",
     [](Scene& scene) {
         scene.startServer();
         scene.know(scene.server.host, anyKey());
         joinAs(scene, "Ben");
         scene.noteIfTold("has changed");
         scene.noteEntry(scene.start().openRoomOn(scene.server.text()));
         scene.noteIfTold("has changed");
     }},
    {"an invite cannot replace a pinned key", "out, told; keeps another key",
     [](Scene& scene) {
         scene.startServer();
         scene.know(scene.server.host, anyKey());
         scene.noteEntry(scene.start().join(scene.roomInvite(), "Ben", false));
         scene.noteIfTold("has changed");
     }},
    {"a second address of a known server is pinned if it was typed", "in; keeps its key",
     [](Scene& scene) {
         scene.startServer();
         scene.know("elsewhere.example", scene.server.key);
         joinAs(scene, "Ben");
     }},
    {"an invite to a known server adds no second entry", "in; keeps its key off the list",
     [](Scene& scene) {
         scene.startServer();
         scene.know("elsewhere.example", scene.server.key);
         scene.noteEntry(scene.start().join(scene.roomInvite(), "Ben", false));
     }},
    {"the key of a server too many for the list is remembered", "in; keeps its key off the list",
     [](Scene& scene) {
         scene.startServer();
         for (int number = 0; number < store::maxServers; ++number) {
             scene.know(QString("server%1.example").arg(number), anyKey());
         }
         joinAs(scene, "Ben");
     }},
    {"a damaged key is not an unknown one", "out, told, out, told; keeps nothing",
     [](Scene& scene) {
         scene.startServer();
         scene.know(scene.server.host, scene.server.key);
         scene.replaceInFile("history.sqlite", net::spellKey(scene.server.key).toLatin1(),
                             net::spellKey(anyKey()).toLatin1());
         joinAs(scene, "Ben");
         scene.noteIfTold("lost to damage");
         scene.noteEntry(scene.start().join(scene.roomInvite(), "Ben", false));
         scene.noteIfTold("lost to damage");
     }},

    {"a finished match sets a best", "in; keeps 1 best, 1 match",
     [](Scene& scene) { playSolo(scene, 1); }},
    {"a known board is nobody's best", "in; keeps 1 match",
     [](Scene& scene) { playSolo(scene, 1, 7); }},
    {"a best is kept even if matches are not", "in; keeps 1 best",
     [](Scene& scene) {
         scene.keepNoMatches();
         playSolo(scene, 1);
     }},

    {"an unfinished match is continued where it was left", "in, in, same score; keeps 1 match",
     [](Scene& scene) {
         playSolo(scene, 500);
         const int score = scene.player().score();
         scene.noteEntry(scene.start().continueMatch());
         scene.note(score > 0 && scene.player().score() == score ? "same score" : "other score");
     }},
    {"a finished match cannot be continued", "in, out; keeps 1 best, 1 match",
     [](Scene& scene) {
         playSolo(scene, 1);
         scene.noteEntry(scene.start().continueMatch());
     }},
    {"a match that is not kept cannot be continued", "in, out; keeps nothing",
     [](Scene& scene) {
         scene.keepNoMatches();
         playSolo(scene, 500);
         scene.noteEntry(scene.start().continueMatch());
     }},
};

class FrontEndsTest : public QObject {
    Q_OBJECT

private slots:
    void bothKeepToTheRule_data() {
        QTest::addColumn<int>("place");
        QTest::addColumn<bool>("usesWindow");
        for (int place = 0; place < std::ssize(cases); ++place) {
            QTest::addRow("terminal: %s", cases[place].rule) << place << false;
            QTest::addRow("window: %s", cases[place].rule) << place << true;
        }
    }

    void bothKeepToTheRule() {
        QFETCH(int, place);
        QFETCH(bool, usesWindow);
        Scene scene(usesWindow);
        cases[place].run(scene);
        QCOMPARE(scene.outcome(), cases[place].outcome);
    }
};

const bool added = test::addSuite<FrontEndsTest>();

} // namespace front_ends_test

#include "front_ends_test.moc"
