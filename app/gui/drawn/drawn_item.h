// An item whose picture is drawn only when it is about to be seen, at the size that it has by then.
// However often its properties change while a screen is laid out, and however much of the screen is
// hidden, nothing is drawn in vain.
#pragma once

#include <QLineF>
#include <QQuickItem>

#include <optional>

namespace conquer::gui {

/// Marks an item whose children are laid out in the screen's pixels, and not in Qt's points.
struct LaidOutInPixels {};

/// qmllint finds this base only by its full name.
class DrawnItem : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit DrawnItem(QQuickItem* parent);

protected:
    struct Look {
        /// Equal for equal pictures, whatever their sizes.
        QByteArray key;
        QSize pixels;
        /// Where it goes in the item.
        QRectF place;
        /// The share of the picture that is shown.
        QRectF part = {0, 0, 1, 1};
        /// So many pixels at each side keep their size, and only the middle stretches.
        QSize rim = {0, 0};
        /// It is shown once for each of these, moved by its first point. Where the second is
        /// another, it is turned that way and its right rim is pulled as far, but not in software.
        QVarLengthArray<QLineF, 1> copies = {QLineF()};

        QByteArray textureKey() const { return key + keyOf(pixels); }
    };

    /// Nothing if there is nothing to show. Both run on the render thread, while this one waits.
    virtual std::optional<Look> look(qreal pixelRatio) const = 0;
    virtual QImage draw(QSize pixels, qreal pixelRatio) const = 0;

    template <class... Parts>
    static QByteArray keyOf(const Parts&... parts) {
        static_assert((std::is_trivially_copyable_v<Parts> && ...));
        QByteArray key;
        key.reserve((sizeof(Parts) + ...));
        (key.append(reinterpret_cast<const char*>(&parts), sizeof(parts)), ...);
        return key;
    }

    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;
    bool isInSoftware() const;
    qreal pixelsInAUnit() const;
    /// While it is hidden, a change waits until it is shown.
    bool isPutOff();
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    void geometryChange(const QRectF& now, const QRectF& before) override;

    bool _isStale = false;
    /// Its picture takes much of the atlas, and so is given up while it is hidden.
    bool _isBulky = false;
};

} // namespace conquer::gui
