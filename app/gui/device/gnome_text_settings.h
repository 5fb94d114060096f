// GNOME's font size and text scale, which Qt does not read. They come from the desktop portal, and
// so reach a Flatpak too. Without a portal they stay at 1.
#pragma once

#include <QDBusVariant>
#include <QObject>

namespace conquer::gui {

class GnomeTextSettings : public QObject {
    Q_OBJECT

public:
    /// The size of GNOME's own font, in points.
    static constexpr double usualPoints = 11;

    /// Asks for them without waiting, and follows them from then on.
    void watch();

    /// The size of the chosen font over the usual one.
    double fontScale() const { return _points / usualPoints; }
    /// What Large Text sets.
    double scalingFactor() const { return _scalingFactor; }

signals:
    void changed();

private slots:
    void take(const QString& group, const QString& key, const QDBusVariant& value);

private:
    double _points = usualPoints;
    double _scalingFactor = 1;
};

} // namespace conquer::gui
