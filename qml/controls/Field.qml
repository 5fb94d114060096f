pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."

// A line to type in, under its label. In a browser, the typing is done in an input of the page's.
TextInput {
    id: root

    required property string label
    property string placeholderText
    readonly property real boxTop: caption.height + Theme.tight

    height: boxTop + Math.max(Theme.buttonHeight, Math.ceil(1.25 * font.pixelSize) + Theme.unit)
    topPadding: boxTop
    leftPadding: Theme.inset
    rightPadding: Theme.inset
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentText
    selectByMouse: true
    font.family: Theme.family
    font.pixelSize: Theme.bodySize
    activeFocusOnTab: true
    clip: true
    readOnly: App.device.inBrowser

    Accessible.role: Accessible.EditableText
    Accessible.name: label
    Accessible.description: placeholderText

    Card {
        id: box

        z: -1
        anchors.fill: parent
        anchors.topMargin: root.boxTop
        radius: Theme.radius
        border.width: 0

        Label {
            x: root.leftPadding
            width: parent.width - x - root.rightPadding
            anchors.verticalCenter: parent.verticalCenter
            visible: root.length === 0 && root.preeditText === ""
            color: Theme.quietText
            wrapMode: Text.NoWrap
            text: root.placeholderText

            Accessible.ignored: true
        }
    }

    // Text that is too long scrolls away under these.
    Repeater {
        model: 2

        Box {
            required property int index

            x: index * (root.width - width)
            width: Theme.inset - Theme.stroke
            height: 1.25 * root.font.pixelSize
            anchors.verticalCenter: box.verticalCenter
            color: box.color
        }
    }

    Box {
        anchors.fill: box
        radius: box.radius
        color: Theme.none
        border.color: root.activeFocus ? Theme.focusRing : Theme.line
        border.width: root.activeFocus ? Theme.stroke : Theme.hairline

        HoverHandler {
            cursorShape: Qt.IBeamCursor
        }
    }

    MouseArea {
        anchors.fill: parent
        visible: App.device.inBrowser
        onClicked: App.device.edit(root)
    }

    Caption {
        id: caption

        x: Theme.unit
        width: root.width - 2 * x
        text: root.label

        Accessible.ignored: true
    }
}
