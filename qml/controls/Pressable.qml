import QtQuick
import QtQuick.Templates as T
import ".."

// What every button shares: its fill, how it answers a press, the keyboard and its focus.
T.AbstractButton {
    id: root

    // What is drawn on it.
    property Item face
    property color fill: Theme.none
    property color outline: Theme.none
    property real radius: Math.min(height / 2, Theme.largeRadius)

    implicitWidth: Math.max(Theme.target, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Math.max(Theme.target, implicitContentHeight + topPadding + bottomPadding)
    contentItem: face
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    scale: down ? Theme.pressedScale : 1

    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: clicked()
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()

    background: Rectangle {
        radius: root.radius
        color: root.hovered ? Qt.tint(root.fill, Theme.hover) : root.fill
        border.color: root.outline
        border.width: root.outline.a > 0 ? Theme.hairline : 0

        FocusRing {
            focused: root.activeFocus
        }
    }

    Behavior on scale {
        NumberAnimation {
            duration: Theme.feedback
        }
    }
}
