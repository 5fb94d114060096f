// A skin: the files that differ from the built-in ones, checked, with its tokens. It never changes.
#pragma once

#include "app/gui/skin/token_file.h"

namespace conquer::gui {

/// Of what browser guests are sent.
constexpr qsizetype maxGuestPictureBytes = qsizetype{1} << 20;
constexpr qsizetype maxGuestSkinBytes = qsizetype{4} << 20;

class Skin {
public:
    /// The built-in look.
    Skin() = default;
    /// Each gives nothing if the skin cannot be read at all. Otherwise whatever is wrong in it is
    /// left out. Either way `problems` says why, with the file and the line.
    static std::optional<Skin> read(const QString& folder, QStringList& problems);
    /// From `forGuests`. It takes only tokens and pictures, whatever it is sent.
    static std::optional<Skin> fromHost(const QByteArray& packed, QStringList& problems);

    /// The tokens, and those pictures that are used and small enough. Empty if there are none.
    /// `leftOut` gets a sentence for each picture that is too large.
    QByteArray forGuests(QStringList& leftOut) const;

    const SkinFiles& files() const { return _files; }
    const TokenFile& tokenFile() const { return _tokens; }
    /// Its own, or else the built-in one.
    QByteArray file(const QString& path) const;
    /// Every token, with the built-in ones where it has none. A font is given by its family.
    QVariantMap tokens(const QString& world, bool dark) const;
    /// It differs between skins that differ.
    QString digest() const { return _digest; }
    /// Of its QML and scripts alone. Empty if it has none.
    QString codeDigest() const { return _codeDigest; }

private:
    static std::optional<Skin> check(SkinFiles files, QStringList& problems);

    SkinFiles _files;
    TokenFile _tokens;
    /// By the path of each font file.
    QMap<QString, QString> _families;
    QString _digest = QStringLiteral("plain");
    QString _codeDigest;
};

} // namespace conquer::gui
