#include "app/gui/skin/drawing.h"

#include <QBuffer>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>
#include <QSvgRenderer>

namespace conquer::gui {
namespace {

constexpr auto inUrls = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

void paintSky(QPainter& painter, const QJsonArray& colours) {
    QLinearGradient sky(0, 0, 0, painter.window().height());
    for (qsizetype stop = 0; stop < colours.size(); ++stop) {
        sky.setColorAt(static_cast<qreal>(stop) /
                           std::max(1.0, static_cast<qreal>(colours.size() - 1)),
                       QColor::fromString(colours[stop].toString()).rgb());
    }
    painter.fillRect(painter.window(), sky);
}

/// Without shaders, QML cannot round a picture's corners.
QImage rounded(const QImage& square, qreal radius) {
    QImage image(square.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(square);
    painter.drawRoundedRect(image.rect(), radius, radius);
    painter.end();
    return image;
}

/// Where a picture of this size lies when it covers the area.
QRect placeOver(QSize area, QSize picture) {
    // A picture that is far from the area's shape is squeezed, or it would take any amount of
    // memory.
    const int longest = 8 * std::max(area.width(), area.height());
    const QSize whole =
        picture.scaled(area, Qt::KeepAspectRatioByExpanding).boundedTo({longest, longest});
    return {QPoint((area.width() - whole.width()) / 2, area.height() - whole.height()), whole};
}

} // namespace

void paintPicture(QPainter& painter, QByteArray bytes, const QColor& ink) {
    const QSize area = painter.window().size();
    if (bytes.startsWith("\x89PNG")) {
        QBuffer buffer(&bytes);
        QImageReader picture(&buffer, "png");
        const QRect place = placeOver(area, picture.size());
        picture.setScaledSize(place.size());
        painter.drawImage(place.topLeft(), picture.read());
        return;
    }
    if (ink.isValid()) {
        bytes.replace("currentColor", ink.name().toLatin1());
    }
    QSvgRenderer picture(bytes);
    picture.render(&painter, placeOver(area, picture.defaultSize()));
}

void DrawnSkins::set(const QList<Skin>& skins) {
    const QMutexLocker lock(&_mutex);
    _skins = skins;
}

Skin DrawnSkins::find(const QString& digest) const {
    const QMutexLocker lock(&_mutex);
    const auto found = std::ranges::find(_skins, digest, &Skin::digest);
    return found == _skins.end() ? Skin() : *found;
}

QUrl DrawingProvider::urlOf(const QString& digest, const QVariantMap& recipe) {
    const QByteArray json = QJsonDocument::fromVariant(recipe).toJson(QJsonDocument::Compact);
    return {"image://" + name + u'/' + digest + u'/' + json.toBase64(inUrls)};
}

QImage DrawingProvider::requestImage(const QString& id, QSize* size, const QSize& wanted) {
    QImage image = _skins->draw(id.toLatin1(), wanted);
    *size = image.size();
    return image;
}

QImage DrawnSkins::draw(const QByteArray& id, QSize wanted) const {
    const qsizetype slash = id.indexOf('/');
    const Skin skin = find(QString::fromLatin1(id.left(slash)));
    const QJsonObject recipe =
        QJsonDocument::fromJson(QByteArray::fromBase64(id.mid(slash + 1), inUrls)).object();
    const QJsonArray sky = recipe["sky"].toArray();
    // The software renderer copies an opaque picture, where it has to blend any other.
    QImage image(wanted.expandedTo({1, 1}),
                 sky.isEmpty() ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    image.fill(Qt::transparent);
    // An Image asks once before it has been given its size.
    if (wanted.isEmpty()) {
        return image;
    }
    QPainter painter(&image);
    if (!sky.isEmpty()) {
        paintSky(painter, sky);
    }
    const QColor ink = QColor::fromString(recipe["ink"].toString());
    for (const QJsonArray layers = recipe["layers"].toArray(); const auto& layer : layers) {
        if (const QByteArray bytes = skin.file(layer.toString()); !bytes.isEmpty()) {
            paintPicture(painter, bytes, ink);
        }
    }
    if (recipe.contains(u"svg")) {
        paintPicture(painter, recipe["svg"].toString().toUtf8(), ink);
    }
    painter.end();
    return recipe["radius"].toDouble() > 0 ? rounded(image, recipe["radius"].toDouble()) : image;
}

} // namespace conquer::gui
