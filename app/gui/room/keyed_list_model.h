// A list model in which a row lives for as long as what it stands for, so that a finger or the
// keyboard's focus stays with it.
#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace conquer::gui {

class KeyedListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using QAbstractListModel::QAbstractListModel;

protected:
    /// Makes `shown` equal to `rows`. Rows with the same `id()` stand for the same thing.
    template <class Row>
    void showRows(std::vector<Row>& shown, const std::vector<Row>& rows) {
        const auto remove = [&](int at) {
            beginRemoveRows({}, at, at);
            shown.erase(shown.begin() + at);
            endRemoveRows();
        };
        for (int at = static_cast<int>(shown.size()) - 1; at >= 0; --at) {
            if (std::none_of(rows.begin(), rows.end(),
                             [&](const Row& row) { return row.id() == shown[at].id(); })) {
                remove(at);
            }
        }
        for (int at = 0; at < std::ssize(rows); ++at) {
            if (at == std::ssize(shown) || rows[at].id() != shown[at].id()) {
                beginInsertRows({}, at, at);
                shown.insert(shown.begin() + at, rows[at]);
                endInsertRows();
            } else if (std::exchange(shown[at], rows[at]) != rows[at]) {
                emit dataChanged(index(at), index(at));
            }
        }
        // Left over if the order has changed.
        while (shown.size() > rows.size()) {
            remove(static_cast<int>(shown.size()) - 1);
        }
    }
};

} // namespace conquer::gui
