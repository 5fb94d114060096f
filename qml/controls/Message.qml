import QtQuick
import ".."

// A picture, a few words and some buttons, which take `buttonWidth`. In a low window the picture
// moves to the side.
FocusScope {
    id: root

    property alias picture: frame.data
    property alias title: heading.text
    property alias detail: explanation.text
    default property alias items: buttons.data
    readonly property real buttonWidth: words.width
    readonly property bool beside: Theme.compact && width > 1.2 * height

    focus: true

    Accessible.role: Accessible.Pane
    Accessible.name: `${title} ${detail}`

    data: ScrollArea {
        anchors.fill: parent
        wantedHeight: page.height > height ? page.height + 2 * Theme.margin : 0

        Panel {
            anchors.fill: page
            anchors.margins: -Math.min(1.5 * Theme.margin, page.x - Theme.tight)
        }

        Grid {
            id: page

            anchors.centerIn: parent
            columns: root.beside ? 2 : 1
            spacing: root.beside ? 3 * Theme.margin : Theme.margin
            horizontalItemAlignment: Grid.AlignHCenter
            verticalItemAlignment: Grid.AlignVCenter

            Item {
                id: frame

                width: height
                height: Math.max(0, Math.min(1.5 * Theme.exampleSize, root.beside ? root.width - words.width - 5 * Theme.margin : root.height - words.height - 5 * Theme.margin))
            }

            Column {
                id: words

                width: Math.min(root.width - (Theme.cramped ? 2 : 3) * Theme.margin, (Theme.panelWidth + 2 * Theme.target) * Theme.growth)
                spacing: Theme.gap

                Title {
                    id: heading

                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                }

                Label {
                    id: explanation

                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    color: Theme.quietText
                }

                Column {
                    id: buttons

                    topPadding: Theme.gap
                    spacing: Theme.gap
                }
            }
        }
    }
}
