// Where a player's things are kept. The window and the terminal share it.
#pragma once

#include <QString>

namespace conquer::store {

/// `chosen`, or if that is empty the platform's folder for Conquer.
QString dataFolder(const QString& chosen);

constexpr qint64 maxSettingsBytes = qint64{4} * 1024 * 1024;

/// The path of a file for QSettings, which reads all of it into memory. One that is over the limit
/// is damaged, and is first set aside under another name.
QString settingsFile(const QString& folder, const QString& name);

/// What the player has chosen in the window. The terminal reads it too.
QString preferencesFile(const QString& folder);

/// For a message.
std::string shownPath(const QString& path);

} // namespace conquer::store
