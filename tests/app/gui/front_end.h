// The terminal and the window behind one interface, so that a test can run a case through both.
#pragma once

#include "tests/app/gui/running_app.h"
#include "tests/support/program.h"
#include "tests/support/wait.h"

namespace conquer::test {

/// One run of a program on a data folder. Destroying it ends the program in an orderly way. Use one
/// way in for each: it tells whether the player got into a room.
class FrontEnd {
public:
    virtual ~FrontEnd() = default;

    virtual bool join(const QString& address, const QString& name, bool watches) = 0;
    virtual bool rejoin() = 0;
    virtual bool openRoomOn(const QString& server) = 0;
    /// Dots alone, which ends after so many dots.
    virtual bool playSolo(int target, std::optional<int> seed) = 0;
    virtual bool continueMatch() = 0;

    /// Makes the move that the game hints at.
    virtual bool move() = 0;
    /// This player's, or -1 for none. It waits for the match.
    virtual int seat() = 0;
    virtual int score() = 0;
    /// The failure, and any notice about a server, as the player is told them.
    virtual QString told() = 0;
};

class TerminalFrontEnd final : public FrontEnd {
public:
    explicit TerminalFrontEnd(QString folder) : _folder(std::move(folder)) {}
    ~TerminalFrontEnd() override {
        if (_program) {
            _program->process().terminate();
            _program->process().waitForFinished(patience);
        }
    }

    bool join(const QString& address, const QString& name, bool watches) override {
        return start("join " + address + " --name " + name + (watches ? " --watch" : ""));
    }
    bool rejoin() override { return start("rejoin"); }
    bool openRoomOn(const QString& server) override {
        return start("host dots --server " + server);
    }
    bool playSolo(int target, std::optional<int> seed) override {
        return start(QString("play dots --set countdown=0 --set target=%1").arg(target) +
                     (seed ? QString(" --seed %1").arg(*seed) : QString()));
    }
    bool continueMatch() override { return start("continue"); }

    bool move() override {
        return _program->accepts("hint") &&
               _program->accepts(_program->seen("hint").last()["line"].toString().toUtf8());
    }
    int seat() override {
        _program->state();
        return _program->seen("started").value(0)["seat"].toInt(-1);
    }
    int score() override { return _program->state()["scores"].toArray().first().toInt(); }
    QString told() override {
        QString sentences;
        for (const QJsonObject& line : _program->seen("error") + _program->seen("notice")) {
            sentences += line["message"].toString();
        }
        return sentences;
    }

private:
    bool start(const QString& command) {
        return _program.emplace(command + " --json --data-dir " + _folder).accepts("who");
    }

    const QString _folder;
    std::optional<Program> _program;
};

class WindowFrontEnd final : public FrontEnd {
public:
    explicit WindowFrontEnd(const QString& folder) : _app(folder) {
        QObject::connect(_game.servers(), &gui::ServerList::forgot, &_game,
                         [this](const QString& sentence) { _notices += sentence; });
    }

    bool join(const QString& address, const QString& name, bool watches) override {
        _game.join(address, name, {}, watches);
        return getsIn();
    }
    bool rejoin() override {
        _game.offer()->look();
        _game.rejoin();
        return _game.phase() != gui::GameModel::Idle && getsIn();
    }
    bool openRoomOn(const QString& server) override {
        _game.servers()->choose(server);
        _game.openRoom("dots", "Ben", {});
        return getsIn();
    }
    bool playSolo(int target, std::optional<int> seed) override {
        _game.session()->setSeed(seed);
        _game.play("dots", {"Ben"}, {}, {{"countdown", 0}, {"target", target}});
        return getsIn();
    }
    bool continueMatch() override {
        gui::ContinueOffer& offer = *_app.archive()->unfinished();
        bool hasLooked = false;
        offer.look();
        _app.archive()->store().whenIdle(&offer, [&] { hasLooked = true; });
        if (!eventually([&] { return hasLooked; }) || !offer.isAvailable()) {
            return false;
        }
        offer.accept(&_game);
        return getsIn();
    }

    bool move() override {
        Random random({}, 0, 0);
        return eventually([&] { return _game.canAct(); }) &&
               _game.act(0, *_game.confirmed().game->hint(*_game.shown(), 0, random)) &&
               eventually([&] {
                   return _game.confirmed().game->scores(*_game.confirmed().state).front() ==
                          _game.me()->score();
               });
    }
    int seat() override {
        return eventually([&] { return _game.shown(); }) && _game.me() ? _game.me()->seat() : -1;
    }
    int score() override {
        return eventually([&] { return _game.shown(); }) ? _game.player(0)->score() : -1;
    }
    QString told() override { return _game.problem() + _notices; }

private:
    bool getsIn() const {
        return eventually([&] { return _game.phase() > gui::GameModel::Connecting; }) &&
               _game.phase() != gui::GameModel::Failed;
    }

    RunningApp _app;
    gui::GameModel& _game = *_app.game();
    QString _notices;
};

} // namespace conquer::test
