import QtQuick
import Conquer
import ".."

// A dot or a bubble.
DrawnImage {
    required property int colour
    required property real size

    width: Math.round(size)
    height: width
    source: Pieces.plain[colour]
}
