#include "app/gui/history/archive.h"

#include "app/gui/match/wording.h"

namespace conquer::gui {

void Archive::keepIn(const QString& folder) {
    _recorder.reset();
    _recorder.emplace(_store.emplace(folder));
    _unfinished.withdraw();
    close();
    connect(&*_store, &store::Store::setAside, this, [this](const Reason& sentence) {
        _setAside = sentence;
        emit setAsideChanged();
    });
    connect(&*_recorder, &store::Recorder::failed, this,
            [this](const Reason& sentence) { emit failed(say(sentence)); });
    connect(&*_recorder, &store::Recorder::recorded, this, [this](store::MatchId id) {
        if (_isOver) {
            showLastMatch(QString::number(id));
        }
    });
}

void Archive::record(const GameModel& game) {
    connect(&game, &GameModel::updated, this, [this, &game](const net::Update& update) {
        if (!game.isTrial()) {
            take(update);
        }
    });
    connect(&game, &GameModel::departed, this, &Archive::close);
}

void Archive::take(const net::Update& update) {
    _recorder->take(update);
    _isOver = update.lobby.phase == net::Phase::Over;
    showLastMatch(_isOver ? _lastMatch : QString());
}

void Archive::close() {
    _recorder->close();
    _isOver = false;
    showLastMatch({});
}

void Archive::keep() {
    _recorder->keep();
    showLastMatch(_lastMatch);
}

void Archive::showLastMatch(const QString& id) {
    if (_lastMatch != id || _isAsking != _recorder->isAsking()) {
        _lastMatch = id;
        _isAsking = _recorder->isAsking();
        emit lastMatchChanged();
    }
}

QString Archive::setAside() const {
    return _setAside ? say(*_setAside) : QString();
}

void Archive::dismissSetAside() {
    _setAside.reset();
    emit setAsideChanged();
}

} // namespace conquer::gui
