import QtQuick
import ".."

// A dot or a bubble.
Image {
    required property int colour
    required property real size

    width: Math.round(size)
    height: width
    source: Pieces.plain[colour]
    sourceSize: Qt.size(Math.round(size), Math.round(size)) // qmllint disable
}
