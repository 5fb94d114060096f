import QtQuick
import Conquer
import "../.."

// An invite for a camera, as large as whole pixels allow within `room`.
QrCode {
    required property real room
    // It is never smaller than this, whatever the room.
    property real smallest: 3 * modules

    width: Math.max(smallest, modules * Math.floor(room / Math.max(1, modules)))
    height: width
    ink: Theme.codeInk
    paper: Theme.codePaper

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The invite as a QR code")
}
