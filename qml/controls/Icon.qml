import QtQuick
import QtQuick.Shapes
import ".."

// Draws one of Icons.
Item {
    id: root

    required property string path
    property real size: Theme.iconSize
    property color color: Theme.text
    property bool filled: false
    // Of the lines, in 24ths of the size.
    property real weight: 2.2

    implicitWidth: size
    implicitHeight: size

    Shape {
        anchors.centerIn: parent
        width: root.size
        height: root.size

        ShapePath {
            scale: Qt.size(root.size / 24, root.size / 24)
            fillColor: root.filled ? root.color : Theme.none
            strokeColor: root.filled ? Theme.none : root.color
            strokeWidth: root.filled ? -1 : root.weight * root.size / 24
            capStyle: ShapePath.RoundCap
            joinStyle: ShapePath.RoundJoin

            PathSvg {
                path: root.path
            }
        }
    }
}
