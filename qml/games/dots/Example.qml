import QtQuick
import Conquer
import "../.."
import "../../controls"

// A small board on the real engine, which plays a few lines over and over.
Item {
    id: root

    required property string board
    required property list<string> lines
    required property int stillAt
    property string loops: "off"
    // The seat whose troubles tint the board.
    property int victim: 0
    readonly property DotsSeat watched: model.seats[victim] ?? null

    anchors.fill: parent

    Accessible.ignored: true

    Rehearsal {
        id: match
    }

    DotsModel {
        id: model

        game: match
    }

    Script {
        rehearsal: match
        running: Theme.lively && root.visible
        lines: ["", ...Array.from(root.lines), "", "", ""]
        stillAt: root.stillAt + 1
        scene: ({
                game: "dots",
                names: ["", ""],
                settings: {
                    board: root.board,
                    loops: root.loops,
                    powerups: "off"
                }
            })
    }

    Board {
        id: small

        anchors.centerIn: parent
        dots: model
        room: Qt.size(root.width, root.height)
        color: (root.watched?.confusedLeft ?? 0) > 0 ? Qt.tint(Theme.well, Theme.confusedWash) : Theme.well

        EffectTint {
            anchors.fill: parent
            active: (root.watched?.frozenLeft ?? 0) > 0
            radius: small.radius
            color: Qt.alpha(Theme.frost, 0.8)

            Icon {
                anchors.centerIn: parent
                size: parent.width / 2
                path: Icons.freeze
                color: Theme.powerMark
            }
        }
    }
}
