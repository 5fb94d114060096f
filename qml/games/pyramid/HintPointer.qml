import QtQuick
import "../.."
import "../../controls"

// Points at what is suggested, so that a hint differs from a target by more than its colour.
Icon {
    x: (parent.width - width) / 2
    y: -0.85 * height
    z: 4
    path: "M12 22 L1 5 H23 Z"
    filled: true
    size: Theme.smallIconSize
    color: Theme.gold
}
