#include "app/gui/history/replay_model.h"

#include "app/gui/common/files.h"
#include "app/gui/history/match_summary.h"
#include "app/gui/match/wording.h"
#include "app/store/replay_file.h"
#include "engine/catalog.h"

#include <algorithm>

namespace conquer::gui {

using namespace std::chrono_literals;

ReplayModel::ReplayModel(QObject* parent) : GameModel(parent) {
    _frame.setInterval(16ms);
    _frame.setTimerType(Qt::PreciseTimer);
    connect(&_frame, &QTimer::timeout, this, &ReplayModel::advance);
}

void ReplayModel::openMatch(const QString& id) {
    open([id = id.toLongLong()](store::Database& database) { return loadRecording(database, id); });
}

void ReplayModel::openFile(const QUrl& file) {
    open([path = pathOf(file)](store::Database& /*database*/) {
        return store::readReplayFile(path);
    });
}

void ReplayModel::open(const std::function<Result<store::Recording>(store::Database&)>& read) {
    using Opened = Result<std::shared_ptr<const Loaded>>;
    const auto load = [read](store::Database& database) -> Opened {
        const Result<store::Recording> recording = read(database);
        if (!recording) {
            return recording.reason();
        }
        Result<store::Replay> replay = store::Replay::open(catalog(), *recording);
        if (!replay) {
            return replay.reason();
        }
        return std::make_shared<const Loaded>(Loaded{*recording, std::move(*replay)});
    };
    _archive->store().run(load, this, [this](const Opened& opened) {
        if (!opened) {
            fail(opened.reason(), NoRemedy);
            return;
        }
        _loaded = *opened;
        seek(0);
        emit loadedChanged();
    });
}

void ReplayModel::exportTo(const QUrl& file) {
    if (!_loaded) {
        return;
    }
    const auto write = [loaded = _loaded, path = pathOf(file)](store::Database& /*database*/) {
        const QFileInfo target(path);
        const std::optional<Reason> failure = writeReplayFile(target.filePath(), loaded->recording);
        return failure ? Result<QString>(*failure) : Result<QString>(target.fileName());
    };
    _archive->store().run(write, this, [this](const Result<QString>& name) {
        if (name) {
            emit exported(*name);
        } else {
            emit exportFailed(say(name.reason()));
        }
    });
}

QVariantMap ReplayModel::summary() const {
    return _loaded ? summaryOf(_loaded->replay.facts()) : QVariantMap();
}

QUrl ReplayModel::proposedFile() const {
    const QString started = summary().value("started").toDateTime().toString(u"yyyy-MM-dd-HHmmss");
    const QString name = gameId() + u'-' + started + u'.' + QLatin1String(store::replaySuffix);
    return QUrl::fromLocalFile(documents().filePath(name));
}

void ReplayModel::seek(int moment) {
    if (_loaded) {
        setSeeking(true);
        _moment = std::clamp(moment, 0, length());
        restartClock();
        take(_loaded->replay.seek(_moment));
        emit momentChanged();
    }
}

void ReplayModel::stepForward() {
    setPlaying(false);
    if (_loaded && _moment < length()) {
        playTo(_loaded->replay.moveAfter(_moment));
    }
}

void ReplayModel::stepBack() {
    setPlaying(false);
    if (_loaded) {
        seek(_loaded->replay.moveBefore(_moment));
    }
}

void ReplayModel::setPlaying(bool playing) {
    if (!_loaded || playing == isPlaying()) {
        return;
    }
    if (playing && _moment == length()) {
        seek(0);
    }
    const auto reached = static_cast<int>(due());
    if (playing) {
        _frame.start();
    } else {
        _frame.stop();
        // What moves has been drawn ahead to here.
        if (isRealTime() && reached > _moment) {
            playTo(reached);
        }
    }
    restartClock();
    emit playingChanged();
}

void ReplayModel::setSpeed(qreal speed) {
    _playedFrom = static_cast<int>(due());
    _played.start();
    _speed = std::clamp(speed, store::slowestReplay, store::fastestReplay);
    emit speedChanged();
}

double ReplayModel::clock() const {
    const double tick = GameModel::clock();
    if (!isRealTime() || phase() == Over) {
        return tick;
    }
    // The state is that of the last move, run on by whole ticks.
    const int last = _loaded->replay.moves()[movesBy(_moment)];
    return tick - ticksIn(_moment - last) + ((due() - last) * ticksPerSecond / 1000);
}

double ReplayModel::due() const {
    if (!isPlaying()) {
        return _moment;
    }
    const double played = _speed * static_cast<double>(_played.nsecsElapsed()) / 1e6;
    return std::min<double>(_playedFrom + played, length());
}

void ReplayModel::advance() {
    playTo(static_cast<int>(due()));
    if (_moment == length()) {
        setPlaying(false);
    }
}

void ReplayModel::playTo(int moment) {
    const int from = std::exchange(_moment, moment);
    if (isRealTime() || movesBy(from) != movesBy(moment)) {
        setSeeking(false);
        take(_loaded->replay.play(from, moment));
    }
    emit momentChanged();
}

void ReplayModel::setSeeking(bool seeking) {
    if (std::exchange(_isSeeking, seeking) != seeking) {
        emit seekingChanged();
    }
}

void ReplayModel::restartClock() {
    _playedFrom = _moment;
    _played.start();
}

int ReplayModel::movesBy(int moment) const {
    if (!_loaded) {
        return 0;
    }
    // The first of them is the deal, which is nobody's move.
    const std::vector<int>& moves = _loaded->replay.moves();
    return static_cast<int>(std::upper_bound(moves.begin(), moves.end(), moment) - moves.begin()) -
           1;
}

} // namespace conquer::gui
