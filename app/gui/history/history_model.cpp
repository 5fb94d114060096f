#include "app/gui/history/history_model.h"

#include "app/gui/common/bot_names.h"
#include "app/gui/common/wording.h"
#include "app/gui/history/bot_records.h"
#include "app/gui/history/match_summary.h"
#include "app/store/best_results.h"
#include "engine/catalog.h"
#include "net/core/room/cast.h"

#include <algorithm>

namespace conquer::gui {
namespace {

enum Role { Id = Qt::UserRole, Summary };

constexpr int pageLength = 40;
constexpr int mostStandings = 100;
/// An opponent is shown as they last were in so many of the newest matches.
constexpr int matchesSearched = 200;

struct Records {
    std::vector<store::Best> bests;
    std::vector<store::Standing> standings;
    store::GroupRecords groups;
    std::map<std::string, net::Character> characters;
    qint64 bytes = 0;
};

Records readRecords(store::Database& database, const std::string& gameId) {
    Records records;
    // If the database cannot be read, the list of matches says so.
    if (const auto bests = listBests(database, catalog(), gameId)) {
        records.bests = *bests;
    }
    if (const auto standings = listStandings(database, gameId, mostStandings)) {
        records.standings = mergeBots(*standings);
    }
    if (const auto groups = countGroupGames(database, gameId)) {
        records.groups = *groups;
    }
    if (const auto matches = listMatches(database, gameId, matchesSearched)) {
        for (const store::StoredMatch& match : *matches) {
            if (const std::string rival = match.facts.rival();
                !rival.empty() && !levelOfBot(rival)) {
                records.characters.emplace(rival,
                                           match.facts.cast()[1 - match.facts.seats.front()]);
            }
        }
    }
    if (const Result<qint64> bytes = historyBytes(database)) {
        records.bytes = *bytes;
    }
    return records;
}

} // namespace

void HistoryModel::componentComplete() {
    connect(this, &HistoryModel::sourceChanged, this, &HistoryModel::reload);
    reload();
}

void HistoryModel::reload() {
    settle();
    _store = _archive ? &_archive->store() : nullptr;
    ++_reloads;
    if (_store) {
        // A repair may have taken matches that are shown.
        connect(_store, &store::Store::setAside, this, &HistoryModel::reload, Qt::UniqueConnection);
        _store->run([](store::Database& database) { return obstacleToRecording(database); }, this,
                    [this](const std::optional<Reason>& obstacle) {
                        _obstacle = obstacle;
                        emit changed();
                    });
    }
    fetch(std::nullopt);
    fetchRecords();
}

bool HistoryModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && _next;
}

void HistoryModel::fetchMore(const QModelIndex& parent) {
    if (canFetchMore(parent)) {
        fetch(_next);
    }
}

void HistoryModel::fetch(std::optional<store::MatchId> before) {
    _next.reset();
    if (!_store) {
        return;
    }
    _store->run(
        [game = _gameId.toStdString(), before](store::Database& database) {
            return listMatches(database, game, pageLength, before);
        },
        this,
        [this, before, reloads = _reloads](const Page& page) {
            if (reloads == _reloads) {
                takePage(page, !before);
            }
        });
}

void HistoryModel::takePage(const Page& page, bool isFirst) {
    if (isFirst || !page) {
        beginResetModel();
        _matches.clear();
        endResetModel();
    }
    if (page && !page->empty()) {
        const int count = rowCount({});
        beginInsertRows({}, count, count + static_cast<int>(page->size()) - 1);
        _matches.insert(_matches.end(), page->begin(), page->end());
        _next = page->size() == pageLength ? std::optional(page->back().id) : std::nullopt;
        endInsertRows();
    }
    _problem = page ? std::nullopt : std::optional(page.reason());
    _isLoaded = true;
    emit changed();
}

void HistoryModel::fetchRecords() {
    if (!_store) {
        return;
    }
    const auto show = [this](const Records& records) {
        _bytes = records.bytes;
        _groups = records.groups;
        _bests.clear();
        for (const auto& [game, feat] : records.bests) {
            _bests.append(QVariantMap{{"gameId", QString::fromStdString(game)},
                                      {"title", shownText(feat.title)},
                                      {"figure", store::spellFigure(feat.figure, feat.isTime)}});
        }
        _standings.clear();
        for (const store::Standing& standing : records.standings) {
            _standings.append(QVariantMap{{"name", shownName(standing.rival)},
                                          {"initial", initialOf(standing.rival)},
                                          {"character", records.characters.contains(standing.rival)
                                                            ? records.characters.at(standing.rival)
                                                            : net::characterFor(standing.rival)},
                                          {"wins", standing.wins},
                                          {"losses", standing.losses},
                                          {"draws", standing.draws}});
        }
        emit recordsChanged();
    };
    _store->run([game = _gameId.toStdString()](
                    store::Database& database) { return readRecords(database, game); },
                this, show);
}

void HistoryModel::remove(int row) {
    if (row < 0 || row >= rowCount({})) {
        return;
    }
    erase();
    _removed = _matches[row];
    beginRemoveRows({}, row, row);
    _matches.erase(_matches.begin() + row);
    endRemoveRows();
    setListed(_removed->id, false);
}

void HistoryModel::undo() {
    if (const std::optional<store::StoredMatch> match = std::exchange(_removed, std::nullopt)) {
        const auto place =
            std::find_if(_matches.begin(), _matches.end(),
                         [&](const store::StoredMatch& other) { return other.id < match->id; });
        const auto row = static_cast<int>(place - _matches.begin());
        beginInsertRows({}, row, row);
        _matches.insert(_matches.begin() + row, *match);
        endInsertRows();
        setListed(match->id, true);
    }
}

void HistoryModel::setListed(store::MatchId id, bool listed) {
    emit changed();
    if (!_store) {
        return;
    }
    _store->run([=](store::Database& database) { return store::setListed(database, id, listed); },
                this,
                [this](const std::optional<Reason>& failure) {
                    if (failure) {
                        _removed.reset();
                        reload();
                        emit refused(shownText(*failure));
                    }
                });
    fetchRecords();
}

void HistoryModel::settle() {
    if (_removed) {
        erase();
        fetchRecords();
    }
    emit changed();
}

void HistoryModel::countOld(int days) {
    settle();
    _old = {};
    if (!_store) {
        return;
    }
    const auto find = [game = _gameId.toStdString(), days](store::Database& database) {
        return findOldMatches(database, game, days);
    };
    _store->run(find, this, [this, days](const Result<store::OldMatches>& old) {
        _old = old ? *old : store::OldMatches();
        emit counted(days, _old.listed);
        if (!old) {
            emit refused(shownText(old.reason()));
        }
    });
}

void HistoryModel::clearOld() {
    if (!_store) {
        return;
    }
    _isClearing = true;
    emit changed();
    const auto clear = [old = std::exchange(_old, {})](store::Database& database) {
        return clearMatches(database, old);
    };
    _store->run(clear, this, [this](const Refusal& failure) {
        _isClearing = false;
        reload();
        if (failure) {
            emit refused(shownText(*failure));
        }
    });
}

void HistoryModel::erase() {
    if (const auto match = std::exchange(_removed, std::nullopt); match && _store) {
        // If this fails the match is still hidden, and the store erases it a day later.
        _store->run([id = match->id](store::Database& database) {
            eraseMatch(database, id);
            shrinkIfMostlyEmpty(database);
        });
    }
}

QVariantMap HistoryModel::groups() const {
    return {{"matches", _groups.matches.played},
            {"matchesWon", _groups.matches.wins},
            {"parties", _groups.parties.played},
            {"partiesWon", _groups.parties.wins}};
}

QString HistoryModel::problem() const {
    return _problem ? shownText(*_problem) : QString();
}

QString HistoryModel::obstacle() const {
    return _obstacle ? shownText(*_obstacle) : QString();
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(_matches.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const store::StoredMatch& match = _matches[index.row()];
    return role == Id ? QVariant(QString::number(match.id)) : QVariant(summaryOf(match.facts));
}

QHash<int, QByteArray> HistoryModel::roleNames() const {
    return {{Id, "matchId"}, {Summary, "summary"}};
}

} // namespace conquer::gui
