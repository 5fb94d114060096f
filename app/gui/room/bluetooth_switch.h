// Whether this player uses Bluetooth, and what keeps it from working. Switching it on touches no
// radio and asks for no permission: that waits until there is a room to look for or to offer, or
// until it is tried.
#pragma once

#include "app/gui/source/room_directory.h"

#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class BluetoothSwitch : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The switch comes from a GameModel.")

    Q_PROPERTY(bool on READ isOn WRITE setOn NOTIFY switched)
    /// The radio is left alone while this is true, wherever the switch stands.
    Q_PROPERTY(bool resting READ isResting WRITE setResting NOTIFY restingChanged)
    /// While this is true and the switch is on, the radio listens, only to show any trouble.
    Q_PROPERTY(bool trying READ isTrying WRITE setTrying NOTIFY tryingChanged)
    /// A sentence, or empty.
    Q_PROPERTY(QString trouble READ trouble NOTIFY troubleChanged)

public:
    BluetoothSwitch(RoomDirectory& directory, QObject* parent);

    bool isOn() const { return _isOn; }
    void setOn(bool on);
    bool isResting() const { return _isResting; }
    void setResting(bool resting);
    bool isTrying() const { return _isTrying; }
    void setTrying(bool trying);
    QString trouble() const;

signals:
    void switched();
    void restingChanged();
    void tryingChanged();
    void troubleChanged();

private:
    void showTrouble(const std::optional<Reason>& trouble);

    RoomDirectory& _directory;
    bool _isOn = false;
    bool _isResting = false;
    bool _isTrying = false;
    std::optional<Reason> _trouble;
};

} // namespace conquer::gui
