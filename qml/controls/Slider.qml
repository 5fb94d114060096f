import QtQuick
import QtQuick.Templates as T
import ".."

// From 0 to 1, with its label beside it, or above it when text is too large for that.
T.Slider {
    id: root

    required property string label
    readonly property bool stacked: Theme.enlarged && label !== "" && words.implicitWidth > 0.36 * width - 2 * Theme.unit

    implicitHeight: topPadding + Theme.target
    topPadding: stacked ? words.height : 0
    leftPadding: stacked ? Theme.unit : width * 0.36
    rightPadding: Theme.unit
    stepSize: 0.05
    focusPolicy: Qt.TabFocus

    Accessible.name: label

    background: Item {
        Bar {
            x: root.leftPadding
            width: root.availableWidth
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: root.topPadding / 2
            ink: Theme.accent
            share: root.position
            duration: 0
        }

        FocusRing {
            anchors.margins: 0
            focused: root.activeFocus
        }
    }

    handle: Rectangle {
        x: root.leftPadding + root.visualPosition * (root.availableWidth - width)
        y: (root.height + root.topPadding - height) / 2
        width: Theme.iconSize
        height: width
        radius: width / 2
        color: Theme.text
    }

    // Takes presses on the label, which would otherwise set the value to nothing.
    MouseArea {
        width: root.stacked ? root.width : root.leftPadding - Theme.unit
        height: root.stacked ? root.topPadding : root.height

        Label {
            id: words

            x: Theme.unit
            width: parent.width - x
            anchors.verticalCenter: parent.verticalCenter
            text: root.label

            Accessible.ignored: true
        }
    }
}
