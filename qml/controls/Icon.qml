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
    // The software renderer draws a Shape that is wholly outside a clip, so this one hides itself
    // when it is scrolled out of sight.
    readonly property Flickable viewport: {
        let above = parent;
        while (above && !(above instanceof Flickable))
            above = above.parent;
        return above as Flickable;
    }

    function isInSight(): bool {
        let middle = root.height / 2;
        for (let item = root; item && item !== root.viewport; item = item.parent)
            middle += item.y;
        return middle > -root.size / 4 && middle < root.viewport.height + root.size / 4;
    }

    implicitWidth: size
    implicitHeight: size

    Shape {
        anchors.centerIn: parent
        width: root.size
        height: root.size
        visible: !root.viewport || root.isInSight()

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
