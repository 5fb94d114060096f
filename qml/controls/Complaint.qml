import QtQuick
import ".."

// What is wrong with the field above it, if anything is.
Caption {
    visible: text !== ""
    leftPadding: Theme.unit
    color: Theme.bad

    Accessible.role: Accessible.AlertMessage
}
