// The bots that can be chosen as opponents, each with the player's record against it in one game.
#pragma once

#include "app/gui/history/archive.h"
#include "app/store/history.h"

#include <QQmlParserStatus>

namespace conquer::gui {

/// Adds up the standings against each bot, whichever of its names it has played under.
std::vector<store::Standing> mergeBots(const std::vector<store::Standing>& standings);

class BotRecords : public QObject, public QQmlParserStatus {
    Q_OBJECT
    Q_INTERFACES(QQmlParserStatus)
    QML_ELEMENT

    /// Without one, no record is known.
    Q_PROPERTY(conquer::gui::Archive* archive MEMBER _archive NOTIFY sourceChanged)
    Q_PROPERTY(QString gameId MEMBER _gameId NOTIFY sourceChanged)
    /// From easy to hard: `level`, `name`, `character`, `wins`, `losses` and `draws`.
    Q_PROPERTY(QVariantList bots READ bots NOTIFY changed)

public:
    using QObject::QObject;

    Q_INVOKABLE void reload();

    QVariantList bots() const;

    void classBegin() override {}
    void componentComplete() override;

signals:
    void sourceChanged();
    void changed();

private:
    Archive* _archive = nullptr;
    QString _gameId;
    std::vector<store::Standing> _standings;
};

} // namespace conquer::gui
