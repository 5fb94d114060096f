pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A bot to play, with the player's record against it.
Pressable {
    id: root

    // One of a BotRecords' `bots`.
    required property var bot
    required property int strength
    required property int strongest
    // How many more bots come with it.
    required property int company
    required property bool showsRecord
    required property bool suggested
    required property bool tall
    readonly property real faceSize: Theme.cramped ? Theme.avatarSize : (Theme.compact ? 7 : tall ? 9.5 : 9) * Theme.unit
    readonly property string manner: Words.manner(bot.level)
    readonly property string record: {
        const [won, lost] = [bot.wins, bot.losses];
        if (won + lost + bot.draws === 0)
            return qsTr("Never played");
        return won > lost ? Words.fill(qsTr("You lead %1–%2"), [won, lost]) : won < lost ? Words.fill(qsTr("%1 leads %2–%3"), [bot.name, lost, won]) : Words.fill(qsTr("Level at %1–%2"), [won, lost]);
    }

    padding: tall ? Theme.gap : Theme.tight
    horizontalPadding: tall ? Theme.gap : Theme.unit
    radius: Theme.radius
    fill: Theme.surface
    outline: Theme.line
    text: qsTr("Play %1").arg(bot.name)

    Accessible.description: `${manner}. ${standing.text}`

    face: Item {
        implicitHeight: Math.max(root.faceSize, words.height)

        // Here, so that a headpiece stands out over it.
        Box {
            x: -root.horizontalPadding
            y: Math.floor(root.lip / 2) - root.padding
            width: root.width
            height: root.height - root.sunk
            visible: root.suggested
            radius: root.radius
            color: Theme.none
            border.color: Theme.accent
            border.width: Theme.stroke
        }

        Character {
            id: portrait

            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: root.tall ? -Theme.unit : 0
            size: root.faceSize + (root.tall ? 2 * Theme.unit : 0)
            character: root.bot.character
            mood: root.down ? "wow" : ["asleep", "cheer", "calm", "fierce", "fierce"][root.strength - 1]
            alive: true
        }

        Column {
            id: words

            x: portrait.width + (root.tall ? Theme.tight : Theme.unit)
            width: parent.width - x - Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            spacing: root.tall ? Theme.tight / 2 : 0

            Heading {
                id: name

                width: parent.width
                font.pixelSize: Theme.compact ? Theme.bodySize : Theme.headingSize
                text: root.bot.name
                Accessible.ignored: true

                Row {
                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: Theme.tight

                    Repeater {
                        model: root.strongest

                        Box {
                            required property int index

                            width: 1.25 * Theme.unit
                            height: width
                            radius: width / 2
                            color: index < root.strength ? Theme.lineOf(root.bot.character) : Theme.line
                        }
                    }
                }
            }

            Caption {
                width: parent.width
                text: root.manner

                Accessible.ignored: true
            }

            Caption {
                id: standing

                width: parent.width
                visible: text !== ""
                color: Theme.gold
                font.weight: Font.DemiBold
                text: Array.of(root.showsRecord ? root.record : "", root.company > 0 ? qsTr("%n more bot(s) join", "", root.company) : "").filter(Boolean).join(" · ")

                Accessible.ignored: true
            }
        }
    }
}
