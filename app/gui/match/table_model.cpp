#include "app/gui/match/table_model.h"

namespace conquer::gui {
namespace {

class TableSource final : public UpdateSource {
public:
    RoomDirectory& directory() override { return _directory; }

private:
    RoomDirectory _directory;
};

} // namespace

TableModel::TableModel(QObject* parent) : GameModel(std::make_unique<TableSource>(), parent) {
    connect(this, &TableModel::placeChanged, this, &TableModel::follow);
}

void TableModel::showWins() {
    const net::TableNews* news = _followed->table(_table);
    const auto wins = news ? QList<int>(news->wins.begin(), news->wins.end()) : QList<int>();
    if (std::exchange(_wins, wins) != wins) {
        emit winsChanged();
    }
}

void TableModel::follow() {
    if (!_of || _table < 0 || _followed) {
        return;
    }
    _followed = _of;
    connect(_of, &PartyModel::changed, this, &TableModel::showWins);
    connect(_of, &PartyModel::tableUpdated, this, [this](int table, const net::Update& update) {
        if (table == _table) {
            emit source().updated(update);
        }
    });
    if (const net::Update* latest = _of->latestAt(_table)) {
        net::Update first = *latest;
        first.clearNews();
        first.isFresh = true;
        emit source().updated(first);
    }
    showWins();
}

} // namespace conquer::gui
