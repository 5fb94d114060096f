import QtQuick
import Conquer
import "../.."
import "../../controls"

// The controls at the foot of a field: the cannon, the swap and the shots that are left. This item
// covers the whole field.
Item {
    id: root

    required property Board board
    required property bool plays
    readonly property BubblesSeat seat: board.seat
    readonly property int shotsLeft: seat?.shotsLeft ?? 0
    readonly property bool isLow: shotsLeft <= 3
    readonly property string arrows: "M4 9 H19 M15 5 L19 9 M20 15 H5 M9 19 L5 15"

    onShotsLeftChanged: {
        if (isLow)
            shots.nudge();
    }

    BubbleNames {
        id: kinds
    }

    Pressable {
        x: Math.round(cannon.x + cannon.spare.x - width / 2)
        y: Math.round(Math.min(cannon.y + cannon.spare.y - height / 2, root.height - height))
        width: Math.max(Theme.target, 1.8 * root.board.cell)
        height: width
        visible: root.plays
        // A palm must not swap the bubble that is being aimed.
        enabled: !root.board.aim.holding
        activeFocusOnTab: false
        text: qsTr("Swap for %1").arg(kinds.names[root.seat?.next ?? BubblesModel.None])
        onClicked: root.board.aim.swap()

        face: Item {}
    }

    Icon {
        x: cannon.x + cannon.spare.x - size / 2
        y: cannon.y + cannon.spare.y - 0.6 * root.board.cell - size
        size: 0.55 * root.board.cell
        visible: root.plays
        weight: 2.6
        path: root.arrows
        color: Theme.quietText
    }

    Character {
        id: gunner

        x: Math.round(Math.max(0, cannon.x + cannon.spare.x - 0.45 * root.board.cell - width))
        y: root.height - height
        size: Math.min(2.4 * root.board.cell, cannon.x + cannon.spare.x - 0.3 * root.board.cell)
        character: root.seat?.player?.character ?? 0
        mood: root.seat?.incoming > 0 || root.isLow ? "fret" : "calm"
    }

    Connections {
        target: root.seat

        function onLanded(at: point, colour: int, removed: int): void {
            if (removed > 0)
                gunner.react(removed >= 8 ? "wow" : "cheer");
        }

        function onMissed(): void {
            gunner.react("dizzy");
        }
    }

    Cannon {
        id: cannon

        x: root.board.match.cannon.x * cell
        y: Math.round(root.board.match.cannon.y * cell)
        seat: root.seat
        cell: root.board.cell
        angle: root.plays ? root.board.aim.angle : root.seat?.angle ?? 0
        glides: !root.plays
    }

    Panel {
        anchors.centerIn: shots
        width: Math.min(shots.width, 1.6 * Theme.target * Theme.growth)
        height: shots.height + Theme.unit
        radius: 0.8 * Theme.radius
    }

    LabelledFigure {
        id: shots

        x: Math.round(cannon.x + 1.4 * root.board.cell)
        y: Math.round(Math.min(cannon.y - height / 2, root.height - height))
        width: Math.min(root.width - x, Math.max(Theme.target, 2.8 * root.board.cell))
        ink: root.isLow ? Theme.bad : Theme.text
        label: qsTr("Shots")
        figure: String(root.shotsLeft)
    }
}
