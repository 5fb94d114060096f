pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "journey"

// Dots alone: today's board, and the journey's levels along a winding path.
MenuScreen {
    id: root

    readonly property var stars: Array.from(progress.stars)

    function play(key: string, value: string): void {
        progress.play(root.game, key, value);
        root.navigator.open("Room");
    }

    title: qsTr("Journey")
    columnWidth: 1.5 * Theme.columnWidth

    footer: Button {
        width: root.footerWidth
        focus: true
        main: true
        text: qsTr("Play level %1").arg(progress.next)
        onClicked: root.play("journey", String(progress.next))
    }

    Start {
        id: progress
    }

    Pressable {
        id: daily

        readonly property string standing: Array.of(progress.todaysBest ? qsTr("Best today: %1").arg(progress.todaysBest) : qsTr("The same 20 chains for everyone"), progress.streak > 0 ? qsTr("%n-day streak", "", progress.streak) : "").filter(Boolean).join(" · ")

        width: root.innerWidth
        padding: Theme.gap
        radius: Theme.radius
        fill: Theme.surface
        outline: progress.todaysBest ? Theme.line : Theme.accent
        text: qsTr("Daily board")
        onClicked: root.play("daily", progress.today())
        Accessible.description: standing

        face: Item {
            implicitHeight: words.height

            Icon {
                id: sign

                anchors.verticalCenter: parent.verticalCenter
                size: Theme.avatarSize
                path: progress.todaysBest ? Icons.tick : Icons.bolt
                color: Theme.gold
            }

            Column {
                id: words

                x: sign.width + Theme.gap
                width: parent.width - x

                Heading {
                    width: parent.width
                    text: daily.text
                    Accessible.ignored: true
                }

                Caption {
                    width: parent.width
                    text: daily.standing
                    Accessible.ignored: true
                }
            }
        }
    }

    Item {
        id: path

        readonly property int columns: width > 1.2 * Theme.columnWidth ? 8 : 5
        readonly property real pitch: width / columns
        readonly property real stop: Math.max(Theme.target, Math.round(0.7 * pitch))
        readonly property real rowHeight: Math.round(1.5 * stop)

        // Every other row runs backwards.
        function middleOf(index: int): point {
            const row = Math.floor(index / path.columns);
            const column = row % 2 === 0 ? index % path.columns : path.columns - 1 - index % path.columns;
            return Qt.point(Math.round((column + 0.5) * path.pitch), row * path.rowHeight + path.stop / 2 + Theme.tight);
        }

        width: root.innerWidth
        height: Math.ceil(root.stars.length / columns) * rowHeight

        Repeater {
            model: root.stars.length - 1

            Box {
                required property int index
                readonly property point from: path.middleOf(index)
                readonly property point to: path.middleOf(index + 1)

                x: Math.min(from.x, to.x) - Theme.tight
                y: from.y - Theme.tight
                width: Math.abs(to.x - from.x) + 2 * Theme.tight
                height: to.y - from.y + 2 * Theme.tight
                color: root.stars[index] > 0 ? Theme.quietText : Theme.line
            }
        }

        Repeater {
            model: root.stars.length

            Stop {
                required property int index

                x: path.middleOf(index).x - width / 2
                y: path.middleOf(index).y - height / 2
                width: path.stop
                height: width
                level: index + 1
                stars: root.stars[index] ?? 0
                isNext: level === progress.next
                onClicked: root.play("journey", String(level))
            }
        }
    }
}
