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

QList<int> TableModel::wins() const {
    const net::TableNews* news = _followed ? _followed->table(_table) : nullptr;
    return news ? QList<int>(news->wins.begin(), news->wins.end()) : QList<int>();
}

void TableModel::follow() {
    if (!_of || _table < 0 || _followed) {
        return;
    }
    _followed = _of;
    connect(_of, &PartyModel::changed, this, &TableModel::winsChanged);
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
    emit winsChanged();
}

} // namespace conquer::gui
