#include "app/gui/skin/text_inspector.h"

#include "app/gui/skin/contrast.h"

#include <QQmlInfo>
#include <QQmlProperty>

namespace conquer::gui {
namespace {

struct ShownText {
    QQuickItem* item;
    /// The part of the view that it is not clipped to.
    QRectF sight;
};

/// What scrolls passes out of sight.
bool scrolls(const QQuickItem& text) {
    for (const QQuickItem* above = &text; above != nullptr; above = above->parentItem()) {
        if (above->inherits("QQuickFlickable") && above->property("interactive").toBool()) {
            return true;
        }
    }
    return false;
}

/// Text with no accessible name is said elsewhere, as a name that roams Arena's field is.
bool isDecoration(QQuickItem& text) {
    return QQmlProperty::read(&text, QStringLiteral("Accessible.name"), qmlContext(&text)) == "";
}

/// What is disabled lies under a prompt, and what is dimmed is meant to be faint.
void collectTexts(QQuickItem& item, QQuickItem& view, QRectF sight, std::vector<ShownText>& found) {
    if (!item.isVisible() || !item.isEnabled() || item.opacity() < 1) {
        return;
    }
    if (item.clip()) {
        sight &= item.mapRectToItem(&view, item.boundingRect());
    }
    if ((item.inherits("QQuickText") || item.inherits("conquer::gui::DrawnLine")) &&
        !item.property("text").toString().trimmed().isEmpty() && !isDecoration(item)) {
        found.push_back({&item, sight});
    }
    for (QQuickItem* child : item.childItems()) {
        collectTexts(*child, view, sight, found);
    }
}

/// Letters and their soft edges never cover four fifths of a box, so the rest is their ground.
/// Nothing if no letter shows there, as when a toast or another card lies over them.
std::optional<QColor> groundIn(const QImage& picture, const QRect& box, const QColor& ink) {
    constexpr int alike = 24;
    std::vector<QRgb> pixels;
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            pixels.push_back(picture.pixel(x, y));
        }
    }
    if (std::ranges::none_of(pixels, [&](QRgb pixel) {
            return std::abs(qRed(pixel) - ink.red()) < alike &&
                   std::abs(qGreen(pixel) - ink.green()) < alike &&
                   std::abs(qBlue(pixel) - ink.blue()) < alike;
        })) {
        return std::nullopt;
    }
    const int inkGrey = qGray(ink.rgb());
    const auto ground = pixels.begin() + (4 * std::ssize(pixels) / 5);
    std::ranges::nth_element(pixels, ground, {},
                             [&](QRgb pixel) { return std::abs(qGray(pixel) - inkGrey); });
    return QColor(*ground);
}

/// The ground that is hardest to read it on, along its length.
std::optional<QColor> worstGround(const QImage& picture, const QRect& box, const QColor& ink) {
    std::optional<QColor> worst;
    const int parts = std::max(1, box.width() / std::max(1, 2 * box.height()));
    for (int part = 0; part < parts; ++part) {
        const int width = box.width() / parts;
        const std::optional<QColor> ground =
            groundIn(picture, {box.left() + (part * width), box.top(), width, box.height()}, ink);
        if (ground && (!worst || contrastOf(ink, *ground) < contrastOf(ink, *worst))) {
            worst = ground;
        }
    }
    return worst;
}

} // namespace

void TextInspector::inspect(QQuickItem* view, const QImage& picture, const QString& scene) const {
    std::vector<ShownText> texts;
    collectTexts(*view, *view, view->boundingRect(), texts);
    const qreal ratio = picture.width() / view->width();
    for (const auto& [item, sight] : texts) {
        const QString text = item->property("text").toString();
        const auto report = [&, item = item](const QString& fault) {
            qmlWarning(item) << qUtf8Printable(u'“' + text.simplified().left(40) + "” " + fault +
                                               " (" + scene + u')');
        };
        const QRectF letters = item->mapRectToItem(view, item->boundingRect());
        // A line's box is taller than its letters.
        const qreal spare = std::max<qreal>(item->property("font").value<QFont>().pixelSize(),
                                            item->property("size").toReal()) /
                            4;
        const bool isClipped = !sight.adjusted(-2, -spare, 2, spare).contains(letters) &&
                               sight.intersects(letters) && !scrolls(*item);
        if ((isClipped || item->property("truncated").toBool()) && !text.contains(_longName)) {
            report(QStringLiteral("is cut short."));
        }
        // An outline gives text a ground of its own.
        if (!sight.contains(letters) || item->property("style").toInt() != 0) {
            continue;
        }
        const auto ink = item->property("color").value<QColor>();
        const QRect box = QRectF(ratio * letters.topLeft(), ratio * letters.size()).toRect();
        if (const std::optional<QColor> ground = worstGround(picture, box & picture.rect(), ink);
            ground && contrastOf(ink, *ground) < leastContrast) {
            report(QStringLiteral("has a contrast of %1, as %2 on %3, and needs 4.5:1.")
                       .arg(spellContrast(contrastOf(ink, *ground)), ink.name(), ground->name()));
        }
    }
}

} // namespace conquer::gui
