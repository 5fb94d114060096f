pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Sentences that have to be read, however many there are.
Modal {
    id: root

    property string title
    property list<string> sentences
    property color ink: Theme.bad

    function tell(heading: string, lines: var, colour: color): void {
        root.title = heading;
        root.sentences = lines;
        root.ink = colour;
        list.positionViewAtBeginning();
        root.show();
    }

    function scrollBy(distance: real): void {
        list.contentY = list.originY + Math.max(0, Math.min(list.contentHeight - list.height, list.contentY - list.originY + distance));
    }

    Keys.onDownPressed: scrollBy(Theme.target)
    Keys.onUpPressed: scrollBy(-Theme.target)

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        title: root.title

        Card {
            width: sheet.fullWidth
            height: list.height + 2 * list.y
            radius: Theme.radius

            ListView {
                id: list

                x: 2 * Theme.unit
                y: x
                width: parent.width - 2 * x
                height: Math.max(Theme.bodySize, Math.min(contentHeight, Math.max(root.height / 3, root.height - 3 * Theme.titleSize - 3 * Theme.buttonHeight)))
                interactive: contentHeight > height
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                spacing: Theme.gap
                model: root.sentences.length

                delegate: Label {
                    required property int index

                    width: list.width
                    leftPadding: 2 * Theme.unit
                    text: root.sentences[index] ?? ""

                    Disc {
                        centre: Qt.point(Theme.tight, 0.65 * Theme.bodySize)
                        diameter: Theme.unit
                        color: root.ink
                    }
                }
            }

            ScrollMark {
                x: parent.width - Theme.unit
                view: list
            }
        }

        Button {
            width: sheet.fullWidth
            focus: true
            main: true
            text: qsTr("OK")
            onClicked: root.cancel()
        }
    }
}
