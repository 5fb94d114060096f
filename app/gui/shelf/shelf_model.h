// A game's levels or decks: those that are built in, then the player's own. Whatever touches the
// database or a file is done on the store's thread, and answered by a signal.
// docs/models.md describes what it offers to QML.
#pragma once

#include "app/gui/history/archive.h"
#include "app/gui/shelf/shelf_change.h"

#include <QAbstractListModel>

namespace conquer::store {
class Shelf;
}

namespace conquer::gui {

class ShelfModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::Archive* archive READ archive WRITE setArchive NOTIFY sourceChanged)
    Q_PROPERTY(QString gameId READ gameId WRITE setGameId NOTIFY sourceChanged)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int builtInCount READ builtInCount NOTIFY changed)
    /// Changes whenever the answer of `get`, `has` and their like may have.
    Q_PROPERTY(int revision READ revision NOTIFY changed)
    /// The player's own and the draft have been read, or `problem` says why they cannot be.
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY loadedChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QString draft READ draft NOTIFY draftChanged)
    /// The stamp of what the draft was made from, or nothing.
    Q_PROPERTY(QString draftBase READ draftBase NOTIFY draftChanged)

public:
    explicit ShelfModel(QObject* parent = nullptr);

    /// A row's roles by name, or nothing.
    Q_INVOKABLE QVariantMap get(int row) const;
    /// Case does not matter in a name.
    Q_INVOKABLE int indexOf(const QString& name) const;
    Q_INVOKABLE bool has(const QString& name) const { return indexOf(name) >= 0; }
    /// What to give the game's setting, or nothing.
    Q_INVOKABLE QString valueOf(const QString& name) const;
    /// Stands for what one of the player's own holds now, whatever it is called. Or nothing.
    Q_INVOKABLE QString stampOf(const QString& name) const;
    Q_INVOKABLE QString nameIn(const QString& value) const;
    /// The same in the player's language, if it is built in.
    Q_INVOKABLE QString titleIn(const QString& value) const;
    /// Why nothing can be saved under this name, or nothing.
    Q_INVOKABLE QString checkName(const QString& name) const;
    Q_INVOKABLE QUrl proposedFile(const QString& name) const;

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
    int count() const { return static_cast<int>(_items.size()); }
    int builtInCount() const;
    int revision() const { return _revision; }
    bool isLoaded() const { return _isLoaded; }
    QString problem() const;
    QString draft() const { return textIn(_draft); }
    QString draftBase() const;
    /// By row.
    const std::vector<Item>& items() const { return _items; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void sourceChanged();
    void changed();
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
    struct UnwrittenDraft;
    using Edit = std::function<Result<ShelfChange>(const store::Shelf&)>;

    // shelf_model.cpp
    static QString stampOf(const Item& item);
    /// A draft is stored with its base, so that the two never part.
    static QString storedDraft(const QString& text, const QString& base);
    static QString textIn(const QString& stored);
    void open();
    void load();
    void showOwn(const std::vector<Item>& own);
    void showItems(std::vector<Item> items);
    void showDraft(const QString& text);
    bool eventFilter(QObject* watched, QEvent* event) override;

    // shelf_model_edits.cpp
    void edit(const Edit& work, const std::function<void(const ShelfChange&)>& done);
    void importFrom(const std::function<Reading()>& read, const QString& unnamed);
    /// Null, after a refusal, if there is none.
    const Item* itemCalled(const QString& name);
    void refuse(const Reason& reason);

    QPointer<Archive> _archive;
    QString _gameId;
    const Collection* _collection = nullptr;
    std::vector<Item> _items;
    QHash<QString, int> _rowsByKey;
    int _revision = 0;
    /// Counts the times that it was opened, so that a late answer to an earlier one is dropped.
    int _opening = 0;
    bool _isLoaded = false;
    std::optional<Reason> _problem;
    /// As it is stored.
    QString _draft;
    bool _isDraftNewer = false;
    bool _hasDraftFailed = false;
    std::shared_ptr<UnwrittenDraft> _unwritten;
};

} // namespace conquer::gui
