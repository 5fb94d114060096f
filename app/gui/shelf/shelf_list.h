// The rows of a game's levels or decks, built-in ones first, and the ways to look one up.
// ShelfModel fills it from the store, and adds the ways to change it.
#pragma once

#include "engine/core/collection.h"

#include <QAbstractListModel>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class ShelfList : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS

    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int builtInCount READ builtInCount NOTIFY changed)
    /// Changes whenever the answer of `get`, `has` and their like may have.
    Q_PROPERTY(int revision READ revision NOTIFY changed)

public:
    explicit ShelfList(QObject* parent = nullptr);

    /// A row's roles by name, or nothing.
    Q_INVOKABLE QVariantMap get(int row) const;
    /// Case does not matter in a name.
    Q_INVOKABLE int indexOf(const QString& name) const;
    Q_INVOKABLE bool has(const QString& name) const { return indexOf(name) >= 0; }
    /// What to give the game's setting, or nothing.
    Q_INVOKABLE QString valueOf(const QString& name) const;
    /// A hash of what one of the player's own items holds now, or nothing for any other name.
    Q_INVOKABLE QString stampOf(const QString& name) const;
    /// The name of the item that a value of the setting holds.
    Q_INVOKABLE QString nameIn(const QString& value) const;
    /// The same in the player's language, if it is built in.
    Q_INVOKABLE QString titleIn(const QString& value) const;
    /// Why nothing can be saved under this name, or nothing.
    Q_INVOKABLE QString checkName(const QString& name) const;
    Q_INVOKABLE QUrl proposedFile(const QString& name) const;

    int count() const { return static_cast<int>(_items.size()); }
    int builtInCount() const;
    int revision() const { return _revision; }
    /// By row.
    const std::vector<Item>& items() const { return _items; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

protected:
    /// Null for a game that has neither levels nor decks.
    const Collection* collection() const { return _collection; }
    /// Shows the collection's built-in items alone.
    void setCollection(const Collection* collection);
    /// Shows these after the built-in items.
    void showOwn(const std::vector<Item>& own);

private:
    void showItems(std::vector<Item> items);
    bool eventFilter(QObject* watched, QEvent* event) override;

    const Collection* _collection = nullptr;
    std::vector<Item> _items;
    QHash<QString, int> _rowsByKey;
    int _revision = 0;
};

} // namespace conquer::gui
