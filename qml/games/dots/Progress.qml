import QtQuick
import "../.."
import "../../controls"
import "journey"

// On Home's tile: how far the journey has come, one tap to today's board, and the streak.
Item {
    id: root

    required property Navigator navigator

    Start {
        id: progress
    }

    Caption {
        width: root.width
        text: Words.fill(qsTr("Level %1 of %2"), [progress.next, progress.stars.length])
    }

    Pressable {
        id: daily

        y: root.height - height
        width: Math.min(root.width, words.implicitWidth + 2 * horizontalPadding)
        height: Theme.target
        horizontalPadding: 1.5 * Theme.unit
        radius: height / 2
        fill: progress.todaysBest ? Theme.surface : Theme.pieces[1]
        // The keys reach it from the Journey.
        activeFocusOnTab: false
        text: progress.streak > 0 ? qsTr("Daily · %1").arg(qsTr("%n-day streak", "", progress.streak)) : qsTr("Play the daily board")
        onClicked: {
            progress.play(root.navigator.game, "daily", progress.today());
            root.navigator.open("Room");
        }

        face: Caption {
            id: words

            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            color: progress.todaysBest ? Theme.text : Theme.powerCore
            font.weight: Font.Bold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 0.7 * Theme.boardCaptionSize
            wrapMode: Text.NoWrap
            text: daily.text

            Accessible.ignored: true
        }
    }
}
