// A still picture of a level's bubbles, as large as fits, hanging from the top of the item.
#pragma once

#include "app/gui/bubbles/bubbles_level.h"
#include "app/gui/bubbles/bubbles_sheet.h"
#include "app/gui/drawn/drawn_item.h"

#include <QPointer>

#include <optional>

namespace conquer::gui {

class BubblesThumbnail : public conquer::gui::DrawnItem {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::BubblesSheet* sheet MEMBER _sheet NOTIFY rewired REQUIRED)
    Q_PROPERTY(conquer::gui::BubblesLevel* level MEMBER _level NOTIFY rewired REQUIRED)

public:
    explicit BubblesThumbnail(QQuickItem* parent = nullptr);

signals:
    void rewired();

private:
    std::optional<Look> look(qreal pixelRatio) const override;
    QImage draw(QSize pixels, qreal pixelRatio) const override;
    void wire();

    QPointer<BubblesSheet> _sheet;
    QPointer<BubblesLevel> _level;
    /// Holds the connections to those two.
    std::optional<QObject> _wires;
};

} // namespace conquer::gui
