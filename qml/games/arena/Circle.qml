import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player's character on the field, over their name. The leader wears a crown, and there is a ring
// around the player's own, whoever is about to win, and whoever could eat the player.
ArenaAnchor {
    id: root

    property bool named: true
    required property int nameSize
    // For a big screen, where every name is on a tag with its size.
    required property bool tagged
    property bool plain: false
    // The name would run into another, or into a circle.
    property bool jostled: false
    readonly property ArenaSeat seat: view.arena.seat(number)
    readonly property PlayerModel player: seat.player
    readonly property bool mine: player?.mine ?? false
    readonly property color ink: Theme.colourOf(character)
    readonly property int character: player?.character ?? 0
    // In steps, so that a circle which swells and grows is not drawn afresh in every frame.
    readonly property real drawnSize: 16 * Math.ceil(2 * seat.radius * view.pixel / Cast.bodyWidth / 16)
    // On the finest screens, a crowd's pictures would not all fit in the atlas.
    readonly property real detail: plain ? Math.min(1, 2 / Screen.devicePixelRatio) : 1
    readonly property bool isMarked: mine && view.arena.game.phase === GameModel.Countdown
    readonly property string mood: seat.away ? "dizzy" : seat.boosting || seat.leads || seat.threat ? "fierce" : gulping.running ? "cheer" : seat.prey ? "fret" : "calm"
    property real presence: seat.present ? 1 : 0
    property real gulp: 0
    readonly property real diameter: 2 * Math.round(seat.radius * presence * (1 + 0.16 * gulp) * view.pixel)
    property bool nameRises: false

    // Against the bottom of the view, the name goes over the character. As a binding, this would run in every frame.
    function placeName(): void {
        root.nameRises = root.named && root.y < root.view.height && root.y + halo.span / 2 + name.height + Theme.target > root.view.height - root.view.bottomCover;
    }

    function nameBox(): rect {
        return Qt.rect(root.x + name.x, root.y + name.y, name.width, name.height);
    }

    function swallow(): void {
        if (root.visible && !root.plain)
            gulping.restart();
    }

    part: ArenaAnchor.Circle
    reach: 3 * drawnSize
    // Those who are faded lie together under the others, where they take one draw call.
    z: seat.away ? 0.3 : mine ? 2 : seat.leads ? 1.5 : 1
    opacity: diameter === 0 ? 0 : seat.away ? 0.6 : 1

    Behavior on presence {
        enabled: root.visible

        NumberAnimation {
            duration: Theme.burst
            easing.type: Easing.OutCubic
        }
    }

    NumberAnimation {
        id: gulping

        target: root
        property: "gulp"
        from: 1
        to: 0
        duration: Theme.burst
        easing.type: Easing.OutQuad
    }

    // This lies under every character, and the name over every one. Each layer is then drawn in one go.
    ArenaAnchor {
        parent: root.parent
        view: root.view
        part: ArenaAnchor.Circle
        number: root.number
        reach: root.reach
        z: root.seat.away ? 0.2 : 0.5
        opacity: root.opacity

        // Its shadow.
        Disc {
            centre: Qt.point(0, 0.13 * scale * diameter)
            diameter: root.tagged ? root.drawnSize : 0
            scale: root.tagged ? root.diameter / Math.max(1, diameter) : 1
            visible: root.tagged
            color: Qt.alpha(Theme.powerCore, 0.25)
        }

        Trail {
            view: root.view
            seat: root.number
            puffs: root.plain ? 4 : 8
            diameter: 8 * Math.round(root.seat.radius * root.view.pixel / 4)
            ink: root.ink
        }

        Disc {
            id: halo

            property real swell: 0
            readonly property real span: root.diameter + (root.isMarked ? 4 + 2 * swell : root.seat.threat || root.seat.safe ? 2 : 1.25) * Theme.unit

            // Whoever is safe is in a bubble.
            visible: root.isMarked || root.seat.nearing || root.mine || root.seat.threat || root.seat.safe
            diameter: 16 * Math.ceil(span / 16)
            scale: span / diameter
            color: root.seat.threat ? Qt.alpha(Theme.pieces[0], 0.45) : Qt.alpha(Theme.text, 0.2)
            border.color: root.seat.threat ? Theme.pieces[0] : root.seat.safe ? Theme.ice : root.seat.nearing ? Theme.gold : Theme.text
            border.width: root.seat.threat ? 1.5 * Theme.stroke : Theme.stroke - Theme.hairline

            NumberAnimation {
                target: halo
                property: "swell"
                running: root.isMarked && Theme.lively
                from: 1
                to: 0
                duration: Theme.flourish
                easing.type: Easing.OutCubic
                loops: Animation.Infinite
            }
        }
    }

    Drawing {
        id: body

        x: -width / 2
        y: -Math.round(Cast.bodyMiddle * height)
        size: 2 * Math.round(root.diameter / Cast.bodyWidth / 2)
        drawnSize: root.detail * root.drawnSize
        layers: [`cast/head-${Cast.heads[Cast.headOf(root.character)]}.svg`, "cast/body.svg"]
        ink: root.ink
    }

    ArenaAnchor {
        view: root.view
        part: ArenaAnchor.Gaze
        number: root.number
        reach: 0.1 * root.diameter

        Drawing {
            x: body.x
            y: body.y
            size: body.size
            drawnSize: body.drawnSize
            layers: [`cast/face-${root.mood}.svg`]
        }
    }

    TextMetrics {
        id: shortName

        font: name.font
        elide: Text.ElideRight
        elideWidth: 7 * name.font.pixelSize
        // On a big screen, the view goes a moment before its players.
        text: root.view ? Words.nameOf(root.player, root.view.arena.game) : ""
    }

    ArenaAnchor {
        parent: root.parent
        view: root.view
        part: ArenaAnchor.Circle
        number: root.number
        reach: root.reach
        z: root.seat.away ? 0.4 : 2.5
        opacity: root.opacity

        // Neither my name nor the leader's ever gives way, so they can be read over whatever passes under it.
        Box {
            x: -width / 2
            y: name.y
            width: name.width + (root.tagged ? 2.5 : 1) * Theme.unit
            height: name.height
            visible: (root.mine || root.seat.leads || root.tagged) && name.visible
            radius: root.tagged ? height / 2 : Theme.unit
            color: root.mine ? Theme.text : root.tagged && root.seat.leads ? Theme.medals[0] : Theme.well
        }

        Caption {
            id: name

            x: -Math.round(width / 2)
            y: root.nameRises ? body.y - height : Math.round(halo.span / 2)
            visible: root.named && root.seat.present && !root.jostled
            color: root.mine ? Theme.surface : root.tagged && root.seat.leads ? Theme.powerCore : Theme.text
            font.pixelSize: root.isMarked ? Theme.headingSize : root.nameSize
            font.weight: Font.Bold
            wrapMode: Text.NoWrap
            text: shortName.elidedText + (root.tagged && root.view ? ` · ${root.seat.size}` : "")

            // The ranking says it, and stays in the window.
            Accessible.name: ""
            Accessible.ignored: true

            FlatText {}
        }
    }

    Drawing {
        x: -width / 2
        y: visible ? Math.round(-0.4 * root.diameter - height) : 0
        visible: scale > 0
        scale: root.seat.leads ? 1 : 0
        size: visible ? 8 * Math.ceil(root.seat.radius * root.view.pixel / Cast.bodyWidth / 10) : 0
        layers: ["pictures/crown.svg"]

        Behavior on scale {
            NumberAnimation {
                duration: Theme.transition
                easing.type: Easing.OutBack
            }
        }
    }
}
