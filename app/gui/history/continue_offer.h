// Offers the local match that was left, or killed, before its end.
#pragma once

#include "app/gui/match/game_model.h"
#include "app/store/history.h"

namespace conquer::gui {

class Archive;

class ContinueOffer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The offer comes from an Archive.")

    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)
    /// It stays as it was when the offer goes, for a card that is fading out.
    Q_PROPERTY(QVariantMap summary READ summary NOTIFY changed)

public:
    explicit ContinueOffer(Archive& archive) : _archive(archive) {}

    Q_INVOKABLE void look();
    Q_INVOKABLE void accept(conquer::gui::GameModel* game);
    /// The match stays in the history.
    Q_INVOKABLE void decline();

    bool isAvailable() const { return _offered.has_value(); }
    QVariantMap summary() const { return _summary; }

    /// Until the next `look`.
    void withdraw();

signals:
    void changed();

private:
    Archive& _archive;
    std::optional<store::Unfinished> _offered;
    QVariantMap _summary;
    /// Only the answer to the latest look counts.
    int _looks = 0;
};

} // namespace conquer::gui
