import QtQuick
import QtQuick.Templates as T
import ".."

// From 0 to 1, with its label beside it.
T.Slider {
    id: root

    required property string label

    implicitHeight: Theme.target
    leftPadding: width * 0.36
    rightPadding: Theme.unit
    stepSize: 0.05
    focusPolicy: Qt.TabFocus

    Accessible.name: label

    background: Item {
        // Takes presses on the label, which would otherwise set the value to nothing.
        MouseArea {
            width: root.leftPadding - Theme.unit
            height: parent.height

            Label {
                x: Theme.unit
                width: parent.width - x
                anchors.verticalCenter: parent.verticalCenter
                text: root.label

                Accessible.ignored: true
            }
        }

        Bar {
            x: root.leftPadding
            width: root.availableWidth
            anchors.verticalCenter: parent.verticalCenter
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
        y: (root.height - height) / 2
        width: Theme.iconSize
        height: width
        radius: width / 2
        color: Theme.text
    }
}
