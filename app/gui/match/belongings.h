// The player's own choices for their seat, such as a deck. They go along into every room, and are
// held for all games at once, since a room can change its game.
#pragma once

#include "app/gui/common/shelf_change.h"
#include "engine/core/game.h"

#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class Belongings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Belongings come from a GameModel.")

    Q_PROPERTY(QVariantMap values READ values NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void bring(const QString& key, const QString& value);
    /// What is brought to this game, in a few words. Empty if all is left to the game.
    Q_INVOKABLE QString describe(const QString& gameId) const;

    /// Without any that a game would refuse, so that an old choice never keeps a player out.
    Settings valid() const;
    QVariantMap values() const;

    /// Sets these without signalling `chosen`, so that they are not saved as the player's choice.
    void load(const QVariantMap& values);
    /// A deck that is brought stays the one of its name, through edits, renaming and deleting.
    void follow(const ShelfChange& change);

signals:
    void changed();
    void chosen(const QString& key, const QString& value);

private:
    Settings _held;
};

/// The setting of that key which some game has for each seat, or null.
const Setting* findSeatSetting(const std::string& key);

} // namespace conquer::gui
