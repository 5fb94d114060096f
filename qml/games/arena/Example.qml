import QtQuick
import Conquer
import "../.."

// A corner of a round on the real engine, whose circles keep going for one kind of pickup.
Item {
    id: root

    required property int kind
    property int players: 1
    // How many pixels of the field it shows across.
    property int span: 230
    // In milliseconds of the round for each move of its clock.
    readonly property int step: Theme.clockStep / 2
    // With reduced motion it stands still this many pixels short of the pickup.
    readonly property int shortfall: 75
    property int steps: -1

    function wayFor(seat: int): point {
        const from = model.placeOf(seat);
        const to = model.nearest(root.kind, from);
        return Qt.point(to.x - from.x, to.y - from.y);
    }

    function steer(seat: int): void {
        const way = root.wayFor(seat);
        const length = Math.max(1, Math.hypot(way.x, way.y));
        match.type(`@${seat} steer ${Math.round(100 * way.x / length)} ${Math.round(100 * way.y / length)}`);
    }

    function steerAll(): void {
        // With several, each has every other turn.
        for (let seat = root.players > 1 ? root.steps % 2 : 0; seat < root.players; seat += 2)
            root.steer(seat);
    }

    function begin(): void {
        root.steps = -1;
        match.stage({
            game: "arena",
            names: Array(root.players).fill(""),
            settings: {
                target: "1000"
            },
            script: root.kind === ArenaModel.Money ? ["boost on"] : []
        });
    }

    function approach(): void {
        const way = root.wayFor(0);
        root.steps = 0;
        root.steerAll();
        match.type(`wait ${Math.round(Math.max(0, Math.hypot(way.x, way.y) - root.shortfall) * 1000 / model.speed)}`);
    }

    anchors.fill: parent
    Component.onCompleted: begin()

    Accessible.ignored: true

    Rehearsal {
        id: match

        onSettledChanged: {
            if (settled && root.steps < 0)
                root.approach();
        }
    }

    ArenaModel {
        id: model

        game: match
    }

    Timer {
        interval: root.step
        running: Theme.lively && root.visible && root.steps >= 0
        repeat: true
        onTriggered: {
            if (++root.steps * root.step > Theme.longExample) {
                root.begin();
            } else if (match.settled) {
                root.steerAll();
                match.type(`wait ${root.step}`);
            }
        }
    }

    Board {
        anchors.fill: parent
        anchors.margins: frame.border.width / 2
        arena: model
        labelled: false
        leastScale: 1
        closeScale: width / root.span

        Accessible.name: ""
    }

    // It rounds the corners, which a clip cannot.
    Box {
        id: frame

        anchors.fill: parent
        anchors.margins: -Theme.tight / 2
        radius: Theme.radius
        color: Theme.none
        border.color: Theme.surface
        border.width: Theme.unit - Theme.hairline
    }
}
