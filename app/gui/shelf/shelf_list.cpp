#include "app/gui/shelf/shelf_list.h"

#include "app/gui/common/files.h"
#include "app/gui/common/wording.h"
#include "app/gui/shelf/shelf_edits.h"
#include "app/store/item_file.h"
#include "net/core/wire/plain_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace conquer::gui {
namespace {

enum Role { Name = Qt::UserRole, Title, Body, SettingValue, BuiltIn };

bool isSame(const Item& one, const Item& other) {
    return one.name == other.name && one.body == other.body;
}

} // namespace

ShelfList::ShelfList(QObject* parent) : QAbstractListModel(parent) {
    // Built-in items have translated titles, and a change of language is sent to the application.
    qApp->installEventFilter(this);
}

void ShelfList::setCollection(const Collection* collection) {
    _collection = collection;
    showOwn({});
}

void ShelfList::showOwn(const std::vector<Item>& own) {
    std::vector<Item> items = _collection ? _collection->builtIn() : std::vector<Item>();
    items.insert(items.end(), own.begin(), own.end());
    showItems(std::move(items));
    ++_revision;
    emit changed();
}

// Rows that have not changed are left alone, so that a view keeps its place and its focus.
void ShelfList::showItems(std::vector<Item> items) {
    const int before = count();
    const int after = static_cast<int>(items.size());
    int head = 0;
    while (head < std::min(before, after) && isSame(_items[head], items[head])) {
        ++head;
    }
    int tail = 0;
    while (head + tail < std::min(before, after) &&
           isSame(_items[before - 1 - tail], items[after - 1 - tail])) {
        ++tail;
    }
    const int kept = std::min(before, after) - tail;
    if (after > before) {
        beginInsertRows({}, kept, after - tail - 1);
    } else if (after < before) {
        beginRemoveRows({}, kept, before - tail - 1);
    }
    _items = std::move(items);
    _rowsByKey.clear();
    for (int row = after - 1; row >= 0; --row) {
        _rowsByKey.insert(store::itemKey(QString::fromStdString(_items[row].name)), row);
    }
    if (after > before) {
        endInsertRows();
    } else if (after < before) {
        endRemoveRows();
    }
    if (head < kept) {
        emit dataChanged(index(head), index(kept - 1));
    }
}

bool ShelfList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LanguageChange && watched == qApp && count() > 0) {
        emit dataChanged(index(0), index(count() - 1), {Title});
        ++_revision;
        emit changed();
    }
    return false;
}

int ShelfList::builtInCount() const {
    return _collection ? static_cast<int>(_collection->builtIn().size()) : 0;
}

QVariantMap ShelfList::get(int row) const {
    QVariantMap roles;
    if (row >= 0 && row < count()) {
        const QHash<int, QByteArray> names = roleNames();
        for (const auto& [role, name] : names.asKeyValueRange()) {
            roles.insert(QString::fromLatin1(name), data(index(row), role));
        }
    }
    return roles;
}

int ShelfList::indexOf(const QString& name) const {
    return _rowsByKey.value(store::itemKey(name), -1);
}

QString ShelfList::valueOf(const QString& name) const {
    const int row = indexOf(name);
    return row < 0 ? QString() : data(index(row), SettingValue).toString();
}

QString ShelfList::stampOf(const QString& name) const {
    const int row = indexOf(name);
    return row < builtInCount() ? QString() : shelf_edits::stampOf(_items[row]);
}

QString ShelfList::nameIn(const QString& value) const {
    return net::plainText(QString::fromStdString(labelOf(value.toStdString())));
}

QString ShelfList::titleIn(const QString& value) const {
    const int row = indexOf(nameIn(value));
    return row >= 0 && row < builtInCount() ? data(index(row), Title).toString() : nameIn(value);
}

QString ShelfList::checkName(const QString& name) const {
    if (const Result<QString> checked = store::checkItemName(name); !checked) {
        return shownText(checked.reason());
    }
    const int row = indexOf(name);
    return row >= 0 && row < builtInCount()
               ? shownText(because("“%1” is built in. Choose another name.", _items[row].name))
               : QString();
}

QUrl ShelfList::proposedFile(const QString& name) const {
    return QUrl::fromLocalFile(documents().filePath(store::fileNameFor({name.toStdString(), {}})));
}

int ShelfList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant ShelfList::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Item& item = _items[index.row()];
    const bool isBuiltIn = index.row() < builtInCount();
    switch (role) {
    case Name:
        return QString::fromStdString(item.name);
    case Title:
        return isBuiltIn ? shownText({item.name, {}})
                         : net::plainText(QString::fromStdString(item.name));
    case Body:
        return QString::fromStdString(item.body);
    case SettingValue:
        return QString::fromStdString(isBuiltIn ? item.name : item.text());
    case BuiltIn:
        return isBuiltIn;
    default:
        return {};
    }
}

QHash<int, QByteArray> ShelfList::roleNames() const {
    return {{Name, "name"},
            {Title, "title"},
            {Body, "body"},
            {SettingValue, "value"},
            {BuiltIn, "builtIn"}};
}

} // namespace conquer::gui
