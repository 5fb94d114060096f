import QtQuick
import Conquer
import "../.."

// The art of a card or champion in a rounded frame. Without shaders an image cannot be rounded, so
// the frame is just thick enough to hide its corners.
Item {
    id: root

    required property string name
    property color rim: Theme.cardEdge
    property real radius: Math.round(0.2 * width)
    readonly property int thickness: Math.ceil(0.3 * radius)
    // The share of the height that the art takes, from the top.
    property real share: 1
    // Lies between the art and the frame.
    default property alias items: inside.data

    data: [
        DrawnLayers {
            // In steps, so that a card that changes size is not drawn afresh at every pixel.
            readonly property int side: 32 * Math.ceil(Math.max(1, width, height) / 32)

            x: root.thickness
            y: root.thickness
            width: Math.max(0, root.width - 2 * x)
            height: Math.max(0, Math.round(root.share * (root.height - 2 * y)))
            skin: Theme.skin
            layers: root.name !== "" ? [`games/pyramid/art/${String(PyramidCards.pictureOf(Qt.resolvedUrl("art"), root.name)).split("/").pop()}`] : []
            sourceSize: Qt.size(side, side)
        },
        Item {
            id: inside

            anchors.fill: parent
            anchors.margins: root.thickness
        },
        Box {
            anchors.fill: parent
            radius: root.radius
            color: Theme.none
            border.color: root.rim
            border.width: root.thickness
        }
    ]
}
