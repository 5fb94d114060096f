import QtQuick
import Conquer
import ".."

// A square picture of the skin's, or several over one another, drawn once at the size that it shows.
DrawnImage {
    // Paths inside the skin, from the back.
    required property var layers
    required property real size
    // What currentColor is in an SVG.
    property color ink: Theme.powerMark
    // Set it while `size` is animated, so that the picture is scaled and not drawn afresh.
    property real drawnSize: size
    property string skin: Theme.skin

    width: Math.round(size)
    height: width
    source: App.skin.drawing(skin, {
        layers: layers,
        ink: String(ink)
    })
    sourceSize: Qt.size(Math.round(drawnSize), Math.round(drawnSize))
}
