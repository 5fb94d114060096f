// A game's levels or decks, with every way to save, import and export them. Whatever touches the
// database or a file is done on the store's thread, and answered by a signal.
// docs/models.md describes what it offers to QML.
#pragma once

#include "app/gui/history/archive.h"
#include "app/gui/shelf/draft_writer.h"
#include "app/gui/shelf/shelf_edits.h"
#include "app/gui/shelf/shelf_list.h"

namespace conquer::gui {

// The base has its full name, without which Qt 6.4's qmllint cannot find it.
class ShelfModel : public conquer::gui::ShelfList {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::Archive* archive READ archive WRITE setArchive NOTIFY sourceChanged)
    Q_PROPERTY(QString gameId READ gameId WRITE setGameId NOTIFY sourceChanged)
    /// The player's own and the draft have been read, or `problem` says why they cannot be.
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY loadedChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(QString draft READ draft NOTIFY draftChanged)
    /// The stamp of what the draft was made from, or nothing.
    Q_PROPERTY(QString draftBase READ draftBase NOTIFY draftChanged)

public:
    using ShelfList::ShelfList;

    Q_INVOKABLE void save(const QString& name, const QString& text, bool replace);
    /// Replaces only what has the stamp `base`. Anything else of that name is `contested`.
    Q_INVOKABLE void saveOver(const QString& name, const QString& text, const QString& base);
    Q_INVOKABLE void rename(const QString& from, const QString& to, bool replace);
    /// Answered by `saved`, with the name of the copy.
    Q_INVOKABLE void duplicate(const QString& name);
    Q_INVOKABLE void remove(const QString& name);
    Q_INVOKABLE void importFile(const QUrl& file);
    Q_INVOKABLE void importText(const QString& text);
    Q_INVOKABLE void exportFile(const QString& name, const QUrl& file);
    /// May be called at every stroke. An empty text is no draft. One that another copy of the app
    /// has left meanwhile is `rescued` to the shelf, if it can be played.
    Q_INVOKABLE void keepDraft(const QString& text, const QString& base = {});

    Archive* archive() const { return _archive; }
    void setArchive(Archive* archive);
    QString gameId() const { return _gameId; }
    void setGameId(const QString& gameId);
    bool isLoaded() const { return _isLoaded; }
    QString problem() const;
    QString draft() const { return StoredDraft::parse(_draft).text; }
    QString draftBase() const { return StoredDraft::parse(_draft).base; }

signals:
    void sourceChanged();
    void problemChanged();
    void loadedChanged();
    void draftChanged();

    /// Each comes from the model that was asked, after the rows of all have changed.
    void saved(const QString& name);
    void contested(const QString& name);
    void rescued(const QString& name);
    void renamed(const QString& from, const QString& to);
    void removed(const QString& name);
    void imported(const QStringList& names, const QStringList& remarks);
    void exported(const QString& fileName);
    void refused(const QStringList& sentences);

private:
    void open();
    void load();
    void setProblem(std::optional<Reason> problem);
    void showDraft(const QString& stored);
    void reportDraft(const DraftWriter::Outcome& outcome);
    void edit(const shelf_edits::Edit& work, const std::function<void(const ShelfChange&)>& done);
    void importFrom(std::function<Reading()> read, const QString& unnamed);
    /// Null, after a refusal, if there is none.
    const Item* itemCalled(const QString& name);
    void refuse(const Reason& reason);

    QPointer<Archive> _archive;
    QString _gameId;
    /// Counts the times that it was opened, so that a late answer to an earlier one is dropped.
    int _opening = 0;
    bool _isLoaded = false;
    std::optional<Reason> _problem;
    /// As it is stored.
    QString _draft;
    /// A draft has been kept since loading began, so the one that loading finds is out of date.
    bool _isDraftNewer = false;
    bool _hasDraftFailed = false;
    std::shared_ptr<DraftWriter> _draftWriter;
};

} // namespace conquer::gui
