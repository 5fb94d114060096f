import QtQuick
import Conquer
import ".."

// A square picture of the skin's, or several over one another, drawn once at the size that it shows.
// Its `layers` are paths inside the `skin`, from the back, and `ink` is what currentColor is in them.
DrawnLayers {
    required layers
    required property real size
    // Set it while `size` is animated, so that the picture is scaled and not drawn afresh.
    property real drawnSize: size

    width: Math.round(size)
    height: width
    skin: Theme.skin
    ink: Theme.powerMark
    sourceSize: Qt.size(Math.round(drawnSize), Math.round(drawnSize))
}
