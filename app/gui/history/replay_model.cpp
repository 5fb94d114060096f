#include "app/gui/history/replay_model.h"

#include "app/gui/common/files.h"
#include "app/gui/common/wording.h"
#include "app/gui/history/match_summary.h"
#include "app/store/replay_file.h"
#include "engine/catalog.h"

namespace conquer::gui {

ReplayModel::ReplayModel(QObject* parent)
    : GameModel(std::make_unique<ReplaySource>(), parent),
      _playback(static_cast<ReplaySource&>(source())) {
    connect(&_playback, &ReplaySource::momentChanged, this, &ReplayModel::momentChanged);
    connect(&_playback, &ReplaySource::playingChanged, this, &ReplayModel::playingChanged);
    connect(&_playback, &ReplaySource::seekingChanged, this, &ReplayModel::seekingChanged);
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
            emit _playback.failed({opened.reason(), client::Remedy::None});
            return;
        }
        _loaded = *opened;
        _playback.load({_loaded, &_loaded->replay});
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
            emit exportFailed(shownText(name.reason()));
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

void ReplayModel::setSpeed(qreal speed) {
    _playback.setSpeed(speed);
    emit speedChanged();
}

} // namespace conquer::gui
