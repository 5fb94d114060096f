// The skins that a player can choose: the built-in ones, and those in the data folder's skins/.
#pragma once

#include "app/gui/skin/skin.h"

namespace conquer::gui {

struct ShelvedSkin {
    /// Empty for the usual look. That of a built-in skin starts with a colon.
    QString id;
    QString folder;
    /// Nothing if it cannot be read.
    std::optional<Skin> skin;
    QStringList problems;

    /// Fit to show.
    QString name() const;
};

class SkinShelf {
public:
    static constexpr qsizetype maxInstalled = 50;

    explicit SkinShelf(const QString& dataFolder) : _folder(dataFolder + "/skins") {}

    QString folder() const { return _folder; }
    ShelvedSkin read(const QString& id) const;
    QList<ShelvedSkin> readAll() const;

private:
    const QString _folder;
};

} // namespace conquer::gui
