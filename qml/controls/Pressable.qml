import QtQuick
import Conquer
import ".."

// What every button shares: its fill, how it answers a press, the keyboard and its focus. It is
// not built on Qt Quick Templates, because loading those would hold up the first screen.
Item {
    id: root

    property string text
    // What is drawn on it, inside the padding.
    property Item face
    property real padding: 0
    property real horizontalPadding: padding
    property color fill: Theme.none
    property color outline: Theme.none
    // One that is filled stands out, and sinks when it is pressed.
    property real lip: fill.a === 1 ? Theme.lip : 0
    readonly property real sunk: down ? lip - Math.floor(lip / 4) : 0
    property real radius: Math.min(height / 2, Theme.largeRadius)
    readonly property bool down: area.containsPress

    signal clicked

    implicitWidth: Math.max(Theme.target, (face?.implicitWidth ?? 0) + 2 * horizontalPadding)
    implicitHeight: Math.max(Theme.target, (face?.implicitHeight ?? 0) + 2 * padding)
    activeFocusOnTab: true
    scale: down ? Theme.pressedScale : 1
    Component.onCompleted: {
        face.parent = frame;
        face.anchors.fill = frame;
    }

    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.focusable: activeFocusOnTab
    Accessible.onPressAction: clicked()
    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_Space || event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        if (event.accepted && !event.isAutoRepeat)
            clicked();
    }

    Behavior on scale {
        NumberAnimation {
            duration: Theme.feedback
        }
    }

    Box {
        anchors.fill: parent
        anchors.topMargin: root.sunk
        visible: root.lip > 0
        radius: root.radius
        color: Theme.lipOf(root.fill)
    }

    Box {
        y: root.sunk
        width: root.width
        height: root.height - root.lip
        radius: Math.min(root.radius, height / 2)
        color: area.containsMouse ? Qt.tint(root.fill, Theme.hover) : root.fill
        light: root.lip > 0 ? Theme.light : Theme.none
        border.color: root.outline.a > 0 ? root.outline : color
        border.width: root.outline.a > 0 || root.lip > 0 ? Theme.hairline : 0
    }

    FocusRing {
        focused: root.activeFocus
    }

    Item {
        id: frame

        x: root.horizontalPadding
        y: root.padding + root.sunk - Math.floor(root.lip / 2)
        width: root.width - 2 * x
        height: root.height - 2 * root.padding
    }

    MouseArea {
        id: area

        anchors.fill: parent
        hoverEnabled: true
        // The first use of one of Qt's constants builds the table of them all, which takes 5 ms.
        cursorShape: Theme.decorated ? Qt.PointingHandCursor : undefined
        onClicked: root.clicked()
    }
}
