// The files of a skin, read into memory, so that nothing that then happens to its folder can reach
// the running app. Messages about skins are for designers, and stay in English.
#pragma once

#include <QMap>
#include <QStringList>

namespace conquer::gui {

constexpr QLatin1String builtInQml(":/qt/qml/ConquerUi");
constexpr QLatin1String tokenFileName("skin.json");
/// Where an export keeps what Qt's tools need to know of the models.
constexpr QLatin1String typeFolder("Conquer/");

constexpr qsizetype maxSkinFiles = 2000;
constexpr qint64 maxSkinBytes = qint64{64} << 20;

/// By path inside the skin.
using SkinFiles = QMap<QString, QByteArray>;

bool isCode(const QString& path);
bool isPicture(const QString& path);
bool isFont(const QString& path);
/// Editors leave swap and backup files beside the real ones.
bool isSkinFile(const QString& path);

/// Null if there is no such file.
QByteArray builtInFile(const QString& path);
/// The paths of all the built-in files.
QStringList builtInFiles();

/// Reads what differs from the built-in files, apart from sounds. Gives nothing if there is no such
/// folder, or it is too large. Each of `problems` starts with its file.
std::optional<SkinFiles> readSkinFolder(const QString& folder, QStringList& problems);

} // namespace conquer::gui
