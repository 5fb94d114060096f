// The player's stored matches, as the screens see them: the one that has just ended, the one that
// can be continued, and any trouble with recording. The history, replays and shelves read through
// it.
#pragma once

#include "app/client/profile.h"
#include "app/gui/common/shelf_change.h"
#include "app/gui/history/continue_offer.h"
#include "app/store/export_file.h"

#include <QUrl>

namespace conquer::gui {

class Archive : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use the navigator's archive.")

    Q_PROPERTY(conquer::gui::ContinueOffer* unfinished READ unfinished CONSTANT)
    /// The match that has just ended is kept only if `keep` is called.
    Q_PROPERTY(bool asking READ isAsking NOTIFY lastMatchChanged)
    /// The id of the match that has just ended, once all of it is written. Otherwise empty.
    Q_PROPERTY(QString lastMatch READ lastMatch NOTIFY lastMatchChanged)
    /// Says which files were damaged and what that has cost, until it is dismissed.
    Q_PROPERTY(QString setAside READ setAside NOTIFY setAsideChanged)
    /// The replay file that was last chosen. A route cannot hold a path.
    Q_PROPERTY(QUrl file MEMBER _file NOTIFY fileChanged)

public:
    /// Reads what the first frame can do without: the unfinished match, bests and servers.
    Q_INVOKABLE void look();
    Q_INVOKABLE void keep() { _profile->recorder().keep(); }
    Q_INVOKABLE void dismissSetAside();
    /// An export to such a file is refused, so the player need not be asked about replacing it.
    Q_INVOKABLE bool isInDataFolder(const QUrl& file) const;

    ContinueOffer* unfinished() { return &_unfinished; }
    bool isAsking() const { return _profile->recorder().isAsking(); }
    QString lastMatch() const;
    QString setAside() const;

    /// Comes before any other use. The profile must last until the next is set.
    void setProfile(client::Profile& profile);
    client::Profile& profile() { return *_profile; }
    store::Store& store() { return _profile->store(); }
    /// For a file from a FilePrompt, which has asked before naming one that exists.
    store::ExportTarget exportTo(const QUrl& file) const;
    void setFile(const QUrl& file) { _file = file; }

signals:
    void lastMatchChanged();
    void setAsideChanged();
    void fileChanged();
    /// The match goes on without being recorded.
    void failed(const QString& sentence);
    /// These two keep every ShelfModel in step.
    void shelfChanged(const conquer::gui::ShelfChange& change);
    void draftKept(const QString& gameId, const QString& text);

private:
    client::Profile* _profile = nullptr;
    ContinueOffer _unfinished{*this};
    std::vector<Reason> _setAside;
    QUrl _file;
};

} // namespace conquer::gui
