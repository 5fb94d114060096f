#include "app/gui/history/archive.h"

#include "app/gui/common/files.h"
#include "app/gui/common/wording.h"

namespace conquer::gui {

void Archive::setProfile(client::Profile& profile) {
    _profile = &profile;
    connect(&profile.store(), &store::Store::setAside, this, [this](const Reason& sentence) {
        _setAside.push_back(sentence);
        emit setAsideChanged();
    });
    connect(&profile.recorder(), &store::Recorder::failed, this,
            [this](const Reason& sentence) { emit failed(shownText(sentence)); });
    connect(&profile.recorder(), &store::Recorder::lastMatchChanged, this,
            &Archive::lastMatchChanged);
    _unfinished.withdraw();
    _setAside.clear();
    if (const std::optional<Reason>& notice = profile.settings().notice()) {
        _setAside.push_back(*notice);
    }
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
    QStringList paragraphs;
    for (const Reason& notice : _setAside) {
        paragraphs.append(shownText(notice));
    }
    return paragraphs.join(QStringLiteral("\n\n"));
}

void Archive::dismissSetAside() {
    _setAside.clear();
    emit setAsideChanged();
}

} // namespace conquer::gui
