#include "app/gui/history/archive.h"

#include "app/gui/common/files.h"
#include "app/gui/common/wording.h"

namespace conquer::gui {

void Archive::setProfile(client::Profile& profile) {
    _profile = &profile;
    connect(&profile.store(), &store::Store::setAside, this, [this](const Reason& sentence) {
        _setAside = _setAside ? _setAside->then(sentence) : sentence;
        emit setAsideChanged();
    });
    connect(&profile.recorder(), &store::Recorder::failed, this,
            [this](const Reason& sentence) { emit failed(shownText(sentence)); });
    connect(&profile.recorder(), &store::Recorder::lastMatchChanged, this,
            &Archive::lastMatchChanged);
    _unfinished.withdraw();
    _setAside = profile.settings().notice();
    emit setAsideChanged();
    emit lastMatchChanged();
}

void Archive::look() {
    _unfinished.look();
    _profile->readBests();
    _profile->readServers();
}

store::ExportTarget Archive::exportTo(const QUrl& file) const {
    return {pathOf(file), _profile->folder(), true};
}

bool Archive::isInDataFolder(const QUrl& file) const {
    return refuseDataFolder(exportTo(file)).has_value();
}

QString Archive::lastMatch() const {
    const std::optional<store::MatchId> id = _profile->recorder().lastMatch();
    return id ? QString::number(*id) : QString();
}

QString Archive::setAside() const {
    return _setAside ? shownText(*_setAside) : QString();
}

void Archive::dismissSetAside() {
    _setAside.reset();
    emit setAsideChanged();
}

} // namespace conquer::gui
