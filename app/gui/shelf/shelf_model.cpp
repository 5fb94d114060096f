// ShelfModel: the list. Changing it is in shelf_model_edits.cpp.
#include "app/gui/shelf/shelf_model.h"

#include "app/gui/match/wording.h"
#include "app/gui/shell/files.h"
#include "app/store/item_file.h"
#include "app/store/shelf.h"
#include "engine/catalog.h"
#include "net/core/wire/plain_text.h"

#include <QCoreApplication>
#include <QCryptographicHash>

#include <algorithm>

namespace conquer::gui {
namespace {

enum Role { Name = Qt::UserRole, Title, Body, SettingValue, BuiltIn };

constexpr QLatin1String baseMark("# based on ");

bool isSame(const Item& one, const Item& other) {
    return one.name == other.name && one.body == other.body;
}

} // namespace

ShelfModel::ShelfModel(QObject* parent) : QAbstractListModel(parent) {
    qApp->installEventFilter(this);
}

void ShelfModel::setArchive(Archive* archive) {
    if (_archive == archive) {
        return;
    }
    if (_archive) {
        disconnect(_archive, nullptr, this, nullptr);
    }
    _archive = archive;
    if (archive) {
        connect(archive, &Archive::shelfChanged, this, [this](const ShelfChange& change) {
            if (change.collection == _collection) {
                _problem.reset();
                showOwn(change.own);
            }
        });
        connect(archive, &Archive::draftKept, this, [this](const QString& id, const QString& text) {
            if (id == _gameId) {
                _isDraftNewer = true;
                showDraft(text);
            }
        });
    }
    open();
}

void ShelfModel::setGameId(const QString& gameId) {
    if (std::exchange(_gameId, gameId) != gameId) {
        open();
    }
}

void ShelfModel::open() {
    const Result<const Game*> game = findGame(catalog(), _gameId.toStdString());
    _collection = game ? (*game)->info().collection : nullptr;
    ++_opening;
    _problem.reset();
    _unwritten.reset();
    _isDraftNewer = false;
    if (std::exchange(_isLoaded, false)) {
        emit loadedChanged();
    }
    showOwn({});
    showDraft({});
    emit sourceChanged();
    if (_archive && _collection) {
        load();
    }
}

void ShelfModel::load() {
    const auto read = [collection = _collection](store::Database& database) {
        const store::Shelf shelf(database, *collection);
        return std::pair(shelf.own(), shelf.draft());
    };
    _archive->store().run(read, this, [this, opening = _opening](const auto& found) {
        const auto& [own, draft] = found;
        if (opening != _opening) {
            return;
        }
        if (!own || !draft) {
            _problem = own ? draft.reason() : own.reason();
        }
        showOwn(own ? *own : std::vector<Item>());
        if (draft && !_isDraftNewer) {
            showDraft(QString::fromStdString(*draft));
        }
        _isLoaded = true;
        emit loadedChanged();
    });
}

void ShelfModel::showOwn(const std::vector<Item>& own) {
    std::vector<Item> items = _collection ? _collection->builtIn() : std::vector<Item>();
    items.insert(items.end(), own.begin(), own.end());
    showItems(std::move(items));
    ++_revision;
    emit changed();
}

// Rows that have not changed are left alone, so that a list keeps its place and its focus.
void ShelfModel::showItems(std::vector<Item> items) {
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

void ShelfModel::showDraft(const QString& text) {
    if (std::exchange(_draft, text) != text) {
        emit draftChanged();
    }
}

bool ShelfModel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::LanguageChange && watched == qApp && count() > 0) {
        emit dataChanged(index(0), index(count() - 1), {Title});
        ++_revision;
        emit changed();
    }
    return false;
}

int ShelfModel::builtInCount() const {
    return _collection ? static_cast<int>(_collection->builtIn().size()) : 0;
}

QString ShelfModel::problem() const {
    return _problem ? say(*_problem) : QString();
}

QVariantMap ShelfModel::get(int row) const {
    QVariantMap roles;
    if (row >= 0 && row < count()) {
        const QHash<int, QByteArray> names = roleNames();
        for (const auto& [role, name] : names.asKeyValueRange()) {
            roles.insert(QString::fromLatin1(name), data(index(row), role));
        }
    }
    return roles;
}

int ShelfModel::indexOf(const QString& name) const {
    return _rowsByKey.value(store::itemKey(name), -1);
}

QString ShelfModel::valueOf(const QString& name) const {
    const int row = indexOf(name);
    return row < 0 ? QString() : data(index(row), SettingValue).toString();
}

QString ShelfModel::stampOf(const QString& name) const {
    const int row = indexOf(name);
    return row < builtInCount() ? QString() : stampOf(_items[row]);
}

QString ShelfModel::stampOf(const Item& item) {
    const QByteArray body = QByteArray::fromStdString(item.body);
    return QString::fromLatin1(QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex());
}

QString ShelfModel::storedDraft(const QString& text, const QString& base) {
    return text.isEmpty() || base.isEmpty() ? text : baseMark + base + u'\n' + text;
}

QString ShelfModel::textIn(const QString& stored) {
    return stored.startsWith(baseMark) ? stored.section(u'\n', 1) : stored;
}

QString ShelfModel::draftBase() const {
    return _draft.startsWith(baseMark) ? _draft.section(u'\n', 0, 0).mid(baseMark.size())
                                       : QString();
}

QString ShelfModel::nameIn(const QString& value) const {
    return net::plainText(QString::fromStdString(labelOf(value.toStdString())));
}

QString ShelfModel::titleIn(const QString& value) const {
    const int row = indexOf(nameIn(value));
    return row >= 0 && row < builtInCount() ? data(index(row), Title).toString() : nameIn(value);
}

QString ShelfModel::checkName(const QString& name) const {
    if (const Result<QString> checked = store::checkItemName(name); !checked) {
        return say(checked.reason());
    }
    const int row = indexOf(name);
    return row >= 0 && row < builtInCount()
               ? say(because("“%1” is built in. Choose another name.", _items[row].name))
               : QString();
}

QUrl ShelfModel::proposedFile(const QString& name) const {
    return QUrl::fromLocalFile(documents().filePath(store::fileNameFor({name.toStdString(), {}})));
}

int ShelfModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count();
}

QVariant ShelfModel::data(const QModelIndex& index, int role) const {
    if (!checkIndex(index, CheckIndexOption::IndexIsValid)) {
        return {};
    }
    const Item& item = _items[index.row()];
    const bool isBuiltIn = index.row() < builtInCount();
    switch (role) {
    case Name:
        return QString::fromStdString(item.name);
    case Title:
        return isBuiltIn ? say({item.name, {}}) : net::plainText(QString::fromStdString(item.name));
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

QHash<int, QByteArray> ShelfModel::roleNames() const {
    return {{Name, "name"},
            {Title, "title"},
            {Body, "body"},
            {SettingValue, "value"},
            {BuiltIn, "builtIn"}};
}

} // namespace conquer::gui
