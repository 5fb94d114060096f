import QtQuick
import Conquer
import ".."

// A question or a menu over a screen. Disable what is under it, so that the focus stays here.
FocusScope {
    id: root

    required property bool open
    property alias title: heading.text
    property alias detail: explanation.text
    // Near the top, clear of an on-screen keyboard.
    property bool high: false
    // Its buttons. They take `buttonWidth`, and sit two abreast in a low window.
    default property alias items: grid.data
    readonly property int columns: Theme.compact && width > height ? 2 : 1
    readonly property real buttonWidth: Math.floor((grid.width - (columns - 1) * grid.spacing) / columns)
    readonly property real fullWidth: Math.floor(grid.width)
    // For the first button, which takes a whole row rather than leave a hole in the last.
    readonly property real firstWidth: grid.visibleChildren.length % columns === 0 ? buttonWidth : columns * (buttonWidth + grid.spacing) - grid.spacing

    opacity: open ? 1 : 0
    visible: open || opacity > 0
    enabled: open

    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Accessible.description: detail

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.feedback
        }
    }

    data: Item {
        anchors.fill: parent

        Box {
            anchors.fill: parent
            anchors.margins: -Theme.bleed
            color: Theme.scrim
        }

        ScrollArea {
            id: area

            anchors.fill: parent
            wantedHeight: page.height > height ? page.height + 2 * Theme.margin : 0

            Panel {
                anchors.fill: page
                anchors.margins: -Math.min(1.25 * Theme.margin, page.x - Theme.tight)
                color: Theme.well
                border.color: Theme.line
                border.width: Theme.hairline
            }

            Column {
                id: page

                anchors.horizontalCenter: parent.horizontalCenter
                y: Math.round(Math.min((area.contentHeight - height) / 2, root.high ? area.height / 8 : area.height))
                width: Math.min(area.width - (Theme.cramped ? 2 : 4) * Theme.margin, root.columns * (Theme.panelWidth + Theme.target) * Theme.growth)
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

                Flow {
                    id: grid

                    width: parent.width
                    topPadding: Theme.gap
                    spacing: Theme.gap
                }
            }
        }
    }
}
