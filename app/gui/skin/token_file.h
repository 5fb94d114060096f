// A skin.json: colours, backgrounds, fonts and outlines as data. docs/skins.md lists the tokens.
#pragma once

#include "app/gui/skin/skin_files.h"

#include <QJsonObject>
#include <QVariant>

namespace conquer::gui {

/// The games' ids, and "menus" for the screens that belong to no game.
QStringList worldNames();

class TokenFile {
public:
    TokenFile() = default;
    /// Gives nothing if it is not JSON. A token that is wrong is left out, and added to `problems`
    /// with its line. Pictures and fonts are looked for in `files`, and among the built-in ones.
    static std::optional<TokenFile> read(const QByteArray& bytes, const SkinFiles& files,
                                         QStringList& problems);
    /// It has every token.
    static const TokenFile& builtIn();

    /// Sets those that it has. A world's come before a theme's, and those before the rest.
    void applyTo(QVariantMap& tokens, const QString& world, bool dark) const;
    /// Of the value that `applyTo` would set, or 0.
    int lineOf(const QString& token, const QString& world, bool dark) const;
    /// "name" or "author".
    QString about(const QString& key) const { return _values.value(key).toString(); }
    /// Whether a token names this file.
    bool names(const QString& path) const { return _values.values().contains(path); }

private:
    void readSection(const QJsonObject& section, const QString& place, const SkinFiles& files,
                     QStringList& problems);

    /// Both are by place, such as "worlds/dots/dark/surface".
    QVariantMap _values;
    QMap<QString, int> _lines;
};

} // namespace conquer::gui
