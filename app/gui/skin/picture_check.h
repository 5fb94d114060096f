// Decides whether a skin's picture is safe to draw, here and on a guest's phone.
#pragma once

#include <QString>

#include <optional>

namespace conquer::gui {

constexpr int longestPictureSide = 4096;
constexpr qsizetype maxSvgElements = 20000;

/// What is wrong with an SVG or PNG file, after its path and perhaps a line.
std::optional<QString> refusePicture(const QString& path, const QByteArray& bytes);

} // namespace conquer::gui
