import QtQuick
import Conquer
import "../../.."
import "../../../controls"

// Whether the bot can win the draft, and how many of its bubbles will fall at the start.
Box {
    id: root

    required property BubblesDraft draft
    readonly property color ink: trial.verdict === BubblesTrial.Won ? Theme.good : trial.verdict === BubblesTrial.Lost ? Theme.gold : Theme.quietText
    readonly property int loose: draft.loose.length

    function sentence(): string {
        switch (trial.verdict) {
        case BubblesTrial.Won:
            return qsTr("Winnable: the bot needs %n shot(s)", "", trial.shots);
        case BubblesTrial.Lost:
            return qsTr("The bot lost, with %n bubble(s) left", "", trial.remaining);
        case BubblesTrial.Trying:
            return qsTr("The bot is trying it…");
        default:
            return qsTr("Hang some bubbles from the ceiling");
        }
    }

    implicitHeight: Math.max(Theme.target, words.height + Theme.tight)
    radius: Theme.target / 2
    color: Theme.well
    border.color: trial.verdict === BubblesTrial.Won || trial.verdict === BubblesTrial.Lost ? ink : Theme.line
    border.width: Theme.hairline

    BubblesTrial {
        id: trial

        level: root.draft.text
    }

    Column {
        id: words

        x: Theme.unit
        width: root.width - 2 * x
        anchors.verticalCenter: parent.verticalCenter

        Caption {
            width: parent.width
            wrapMode: root.loose > 0 && Theme.enlarged ? Text.NoWrap : Text.Wrap
            maximumLineCount: Theme.enlarged ? 2 : undefined
            horizontalAlignment: Text.AlignHCenter
            color: root.ink
            font.weight: Font.DemiBold
            text: root.sentence()

            Accessible.role: Accessible.AlertMessage
        }

        Caption {
            width: parent.width
            wrapMode: root.loose > 0 && Theme.enlarged ? Text.NoWrap : Text.Wrap
            maximumLineCount: Theme.enlarged ? 2 : undefined
            visible: root.loose > 0
            horizontalAlignment: Text.AlignHCenter
            color: Theme.bad
            text: qsTr("%n bubble(s) will fall at the start", "", root.loose)
        }
    }
}
