import QtQuick
import ".."

// A question or a menu over a screen. Disable what is under it, so that the focus stays here.
FocusScope {
    id: root

    required property bool open
    property alias title: heading.text
    property alias detail: explanation.text
    // Its buttons. They take `buttonWidth`, and sit two abreast in a low window.
    default property alias items: grid.data
    readonly property real buttonWidth: (grid.width - (grid.columns - 1) * grid.spacing) / grid.columns

    opacity: open ? 1 : 0
    visible: open || opacity > 0
    enabled: open

    Accessible.role: Accessible.Dialog
    Accessible.name: title

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.feedback
        }
    }

    data: Rectangle {
        anchors.fill: parent
        color: Theme.scrim

        Column {
            anchors.centerIn: parent
            width: Math.min(parent.width - 4 * Theme.margin, grid.columns * (Theme.panelWidth + Theme.target))
            spacing: Theme.gap

            Title {
                id: heading

                width: parent.width
                horizontalAlignment: Text.AlignHCenter
            }

            Label {
                id: explanation

                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                color: Theme.quietText
            }

            Grid {
                id: grid

                width: parent.width
                topPadding: Theme.gap
                columns: Theme.compact && root.width > root.height ? 2 : 1
                spacing: Theme.gap
            }
        }
    }
}
