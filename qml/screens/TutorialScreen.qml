pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"

// Runs a game's tutorial. The variant is the kind of match to go on to.
AppScreen {
    id: root

    readonly property Lesson lesson: part.item as Lesson
    // A roomy lesson has the most to lay out, so each is first given that size.
    readonly property bool roomy: lesson?.roomy ?? true
    readonly property bool isDone: lesson !== null && lesson.step >= lesson.steps

    function play(): void {
        root.navigator.back();
        setup.launch(root.navigator);
    }

    onIsDoneChanged: App.play("win")
    Component.onCompleted: App.preferences.remember(`tutorialOffered/${gameId}`, true)

    MatchSetup {
        id: setup

        gameId: root.gameId
        kind: root.variant || "bot"
    }

    Item {
        id: page

        anchors.centerIn: parent
        width: Math.min(root.width - 2 * Theme.margin, (root.wide ? 2 : 1) * Theme.columnWidth)
        height: root.roomy ? root.height - Theme.unit : Math.min(root.height - 2 * Theme.gap, (root.wide ? 1.3 : 1.45) * Theme.columnWidth)
        visible: !root.isDone

        Part {
            id: part

            x: root.roomy ? -page.x : root.wide ? page.width / 2 : 0
            y: root.roomy ? back.height : root.wide ? back.height + Theme.gap : words.y + words.height
            width: root.roomy ? root.width : page.width - x
            height: page.height - y - (root.roomy ? -page.y : Theme.gap)
            focus: !root.isDone
            file: Catalog.find(root.gameId).part("Tutorial")
        }

        IconButton {
            id: back

            // On a phone it is at the top of the window, as on every other screen.
            y: root.width > 1.25 * Theme.columnWidth ? 0 : Math.min(0, Theme.margin - page.y)
            glyph: Icons.back
            text: qsTr("Back")
            onClicked: root.goBack()
        }

        Bar {
            anchors.left: back.right
            anchors.right: skip.left
            anchors.margins: Theme.gap
            anchors.verticalCenter: back.verticalCenter
            ink: Theme.good
            share: root.lesson ? (root.lesson.step + (root.lesson.passed ? 1 : 0)) / root.lesson.steps : 0
        }

        Button {
            id: skip

            anchors.right: parent.right
            anchors.verticalCenter: back.verticalCenter
            quiet: true
            text: qsTr("Skip")
            onClicked: root.play()
        }

        Panel {
            anchors.fill: words
            anchors.margins: -Theme.unit
            anchors.bottomMargin: Theme.unit
            visible: words.visible && root.wide
        }

        // Of a fixed height, so that the board stays put as the words change.
        Column {
            id: words

            y: root.wide ? (page.height - height + back.height) / 2 : back.height + Theme.margin
            width: root.wide ? page.width / 2 - Theme.margin : page.width
            height: Math.min(Theme.titleSize + 7 * Theme.bodySize, Theme.enlarged ? (root.wide ? 1 : 0.45) * (page.height - back.height) : Infinity)
            visible: !root.roomy
            spacing: Theme.unit

            Title {
                width: parent.width
                wrapMode: Text.NoWrap
                horizontalAlignment: Text.AlignHCenter
                text: root.lesson?.title ?? ""
            }

            Label {
                width: parent.width
                tallest: words.height - y
                horizontalAlignment: Text.AlignHCenter
                color: root.lesson?.passed ? Theme.good : root.lesson?.missed ? Theme.gold : Theme.quietText
                text: root.lesson?.detail ?? ""
            }
        }
    }

    Slot {
        anchors.fill: parent
        focus: root.isDone
        component: root.isDone ? farewell : null
    }

    Component {
        id: farewell

        Message {
            id: message

            title: qsTr("You're ready!")
            detail: root.lesson?.farewell ?? ""

            picture: Pulse {
                anchors.fill: parent
                glyph: Icons.tick
            }

            Button {
                width: message.buttonWidth
                focus: true
                main: true
                text: qsTr("Play")
                onClicked: root.play()
            }

            Button {
                width: message.buttonWidth
                text: App.device.inBrowser ? qsTr("Back") : qsTr("Home")
                onClicked: root.navigator.home()
            }
        }
    }
}
