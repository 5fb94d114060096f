pragma ComponentBehavior: Bound
import QtQuick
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
    required property bool large
    readonly property real faceSize: Theme.cramped ? Theme.avatarSize : (large ? 13 : Theme.compact ? 7 : Theme.canvas.height >= 800 * Theme.zoom ? 12.5 : 10) * Theme.unit
    readonly property string manner: Words.manner(bot.level)
    readonly property string record: {
        const [won, lost] = [bot.wins, bot.losses];
        if (won + lost + bot.draws === 0)
            return qsTr("Never played");
        return won > lost ? Words.fill(qsTr("You lead %1–%2"), [won, lost]) : won < lost ? Words.fill(qsTr("%1 leads %2–%3"), [bot.name, lost, won]) : Words.fill(qsTr("Level at %1–%2"), [won, lost]);
    }

    padding: Theme.compact ? Theme.tight : Theme.unit
    horizontalPadding: Theme.unit
    radius: Theme.radius
    fill: Theme.surface
    outline: suggested ? Theme.accent : Theme.line
    text: qsTr("Play %1").arg(bot.name)

    Accessible.description: `${manner}. ${standing.text}`

    face: Item {
        implicitHeight: Math.max(root.faceSize, words.height)

        Character {
            id: portrait

            anchors.verticalCenter: parent.verticalCenter
            size: root.faceSize
            character: root.bot.character
            mood: root.down ? "wow" : root.strength === root.strongest ? "fierce" : root.strength === 1 ? "cheer" : "calm"
            alive: true
        }

        Column {
            id: words

            x: portrait.width + Theme.unit
            width: (go.visible ? go.x : parent.width) - x
            anchors.verticalCenter: parent.verticalCenter

            Row {
                spacing: Theme.tight

                Heading {
                    id: name

                    rightPadding: Theme.tight
                    font.pixelSize: Theme.compact ? Theme.bodySize : Theme.headingSize
                    text: root.bot.name

                    Accessible.ignored: true
                }

                Repeater {
                    model: root.strongest

                    Icon {
                        required property int index

                        y: Math.round((name.height - height) / 2)
                        size: Theme.smallIconSize
                        filled: true
                        path: Icons.star
                        color: index < root.strength ? Theme.lineOf(root.bot.character) : Theme.line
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
                color: root.bot.wins + root.bot.losses + root.bot.draws > 0 ? Theme.gold : Theme.quietText
                font.weight: Font.DemiBold
                text: Array.of(root.showsRecord ? root.record : "", root.company > 0 ? qsTr("and %1 more").arg(root.company) : "").filter(Boolean).join(" · ")

                Accessible.ignored: true
            }
        }

        Rectangle {
            id: go

            x: parent.width - width - Theme.tight
            width: Theme.target - (Theme.compact ? Theme.unit : 0)
            height: width
            anchors.verticalCenter: parent.verticalCenter
            visible: !Theme.cramped
            radius: Math.min(width / 2, Theme.largeRadius)
            color: root.suggested ? Theme.accent : Theme.well

            Icon {
                anchors.centerIn: parent
                size: Theme.smallIconSize
                filled: true
                path: Icons.play
                color: root.suggested ? Theme.accentText : Theme.text
            }
        }
    }
}
