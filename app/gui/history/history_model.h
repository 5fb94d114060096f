// The stored matches of one game or of all, newest first and a page at a time, with the records
// that go with them. Each row has the roles `matchId` and `summary`.
#pragma once

#include "app/gui/history/archive.h"
#include "app/store/clearing.h"

#include <QAbstractListModel>
#include <QQmlParserStatus>

namespace conquer::gui {

class HistoryModel : public QAbstractListModel, public QQmlParserStatus {
    Q_OBJECT
    QML_ELEMENT
    Q_INTERFACES(QQmlParserStatus)

    Q_PROPERTY(conquer::gui::Archive* archive MEMBER _archive NOTIFY sourceChanged REQUIRED)
    /// Empty for all games.
    Q_PROPERTY(QString gameId MEMBER _gameId NOTIFY sourceChanged)
    Q_PROPERTY(bool loaded READ isLoaded NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// Why new matches cannot be kept, or empty.
    Q_PROPERTY(QString obstacle READ obstacle NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    /// What the whole history takes on the disk, such as "54.2 MB".
    Q_PROPERTY(QString size READ size NOTIFY recordsChanged)
    Q_PROPERTY(bool clearing READ isClearing NOTIFY changed)
    /// Each has gameId, title and figure.
    Q_PROPERTY(QVariantList bests READ bests NOTIFY recordsChanged)
    /// Each has name, initial, wins, losses and draws.
    Q_PROPERTY(QVariantList standings READ standings NOTIFY recordsChanged)
    /// With more than one opponent: matches, matchesWon, parties and partiesWon.
    Q_PROPERTY(QVariantMap groups READ groups NOTIFY recordsChanged)

public:
    using QAbstractListModel::QAbstractListModel;
    ~HistoryModel() override { erase(); }

    Q_INVOKABLE void reload();
    /// It can be undone until `settle`, the next `remove`, a reload, or the end of this model.
    Q_INVOKABLE void remove(int row);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void settle();
    /// Finds the matches that are at least so many days old. `counted` answers.
    Q_INVOKABLE void countOld(int days);
    /// Erases the very matches that were last counted, for good.
    Q_INVOKABLE void clearOld();

    bool isLoaded() const { return _isLoaded; }
    QString problem() const;
    QString obstacle() const;
    bool canUndo() const { return _removed.has_value(); }
    QString size() const { return store::spellSize(_bytes, QLocale()); }
    bool isClearing() const { return _isClearing; }
    QVariantList bests() const { return _bests; }
    QVariantList standings() const { return _standings; }
    QVariantMap groups() const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    void classBegin() override {}
    void componentComplete() override;

signals:
    void sourceChanged();
    void changed();
    void recordsChanged();
    void counted(int days, int count);
    /// A match could not be deleted, or brought back.
    void refused(const QString& sentence);

private:
    using Page = Result<std::vector<store::StoredMatch>>;

    void fetch(std::optional<store::MatchId> before);
    void takePage(const Page& page, bool isFirst);
    void fetchRecords();
    void setListed(store::MatchId id, bool listed);
    void erase();

    Archive* _archive = nullptr;
    /// The store can go first, when a window closes.
    QPointer<store::Store> _store;
    QString _gameId;
    std::vector<store::StoredMatch> _matches;
    /// Where the next page starts, unless there is none or it is on its way.
    std::optional<store::MatchId> _next;
    std::optional<store::StoredMatch> _removed;
    /// Answers from before the latest reload are dropped.
    int _reloads = 0;
    bool _isLoaded = false;
    std::optional<Reason> _problem;
    std::optional<Reason> _obstacle;
    qint64 _bytes = 0;
    store::OldMatches _old;
    bool _isClearing = false;
    QVariantList _bests;
    QVariantList _standings;
    store::GroupRecords _groups;
};

} // namespace conquer::gui
