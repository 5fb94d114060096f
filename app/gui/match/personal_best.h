// Shows the player's best results, and how the last match compares.
#pragma once

#include "app/gui/match/game_model.h"

namespace conquer::gui {

class PersonalBest : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.best.")

    Q_PROPERTY(bool beaten READ isBeaten NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    /// Changes whenever `bestFor` may have.
    Q_PROPERTY(int revision READ revision NOTIFY changed)

public:
    /// It shows none until the profile has read them.
    PersonalBest(const GameModel& game, const client::Profile& profile);

    /// The best result alone with these settings, such as "0:41.2", or nothing.
    Q_INVOKABLE QString bestFor(const QString& gameId, const QVariantMap& settings) const;
    Q_INVOKABLE int starsFor(const QString& gameId, const QVariantMap& settings) const;
    /// Gives `best` and `stars` for a category of the game's feats, cheaply enough for long lists.
    Q_INVOKABLE QVariantMap recordOf(const QString& gameId, const QString& category) const;
    /// The result of the match that a model has finished, and the best of its kind.
    Q_INVOKABLE QString resultOf(conquer::gui::GameModel* game) const;
    Q_INVOKABLE QString bestOf(conquer::gui::GameModel* game) const;

    /// Whether the last match set a new best.
    bool isBeaten() const { return _isBeaten; }
    QString problem() const { return _problem; }
    int revision() const { return _revision; }

signals:
    void changed();

private:
    void announce(const Result<bool>& isBest);
    /// Null if there is none.
    const Feat* keptFor(const QString& gameId, const QVariantMap& settings) const;

    const client::Profile& _profile;
    bool _isBeaten = false;
    QString _problem;
    int _revision = 0;
};

} // namespace conquer::gui
