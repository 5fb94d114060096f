#include "app/gui/history/replay_model.h"

#include "app/gui/history/match_summary.h"
#include "app/gui/match/wording.h"
#include "app/store/replay_file.h"
#include "engine/catalog.h"

#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace conquer::gui {
namespace {

using namespace std::chrono_literals;

/// Android hands out content addresses, which QFile opens as they are.
QString pathOf(const QUrl& file) {
    return file.isLocalFile() ? file.toLocalFile() : file.toString();
}

} // namespace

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
    const auto write = [loaded = _loaded,
                        wanted = QFileInfo(pathOf(file))](store::Database& /*database*/) {
        // Qt's own dialog does not ask before it replaces a file, so a taken name gets a number.
        QFileInfo target = wanted;
        for (int number = 2; target.exists(); ++number) {
            target.setFile(wanted.dir(), wanted.completeBaseName() + u' ' +
                                             QString::number(number) + u'.' + wanted.suffix());
        }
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
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString started = summary().value("started").toDateTime().toString(u"yyyy-MM-dd-HHmmss");
    const QString name = gameId() + u'-' + started + u'.' + QLatin1String(store::replaySuffix);
    return QUrl::fromLocalFile((documents.exists() ? documents : QDir::home()).filePath(name));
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
    restartClock();
    if (playing) {
        _frame.start();
    } else {
        _frame.stop();
    }
    emit playingChanged();
}

void ReplayModel::setSpeed(qreal speed) {
    _speed = std::clamp(speed, store::slowestReplay, store::fastestReplay);
    restartClock();
    emit speedChanged();
}

void ReplayModel::advance() {
    const double due = _playedFrom + (_speed * static_cast<double>(_played.elapsed()));
    playTo(static_cast<int>(std::min<double>(due, length())));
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
