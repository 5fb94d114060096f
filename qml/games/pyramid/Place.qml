pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// One side of a lane, and the minion in it, which arrives, strikes, flinches and falls.
Spot {
    id: root

    required property Floor floor
    required property Lore lore
    required property PyramidSide side
    required property int lane
    required property bool near
    required property color ink
    required property bool isOwnersTurn
    required property bool distant
    // In the other's turn it is as much of a threat as any, for it wakes before it can strike.
    readonly property bool asleep: isOwnersTurn && !piece.ready
    readonly property PyramidPiece piece: side.lane(lane)
    readonly property var face: piece.face
    readonly property bool shielded: piece.shielded
    readonly property var keywords: [...Array.from(face.keywords).filter(word => word !== "shield"), ...(shielded ? ["shield"] : [])]
    readonly property rect box: floor.lane(lane, near)
    readonly property string whereabouts: (near ? qsTr("Near lane %1") : qsTr("Far lane %1")).arg(lane + 1)
    // Where it arrives from, measured from here.
    property point source
    property real away: 0
    property real lunge: 0
    property real flinch: 0
    property real fall: 0

    function arriveFrom(place: point): void {
        falling.complete();
        root.source = Qt.point(place.x - root.centre().x, place.y - root.centre().y);
        arriving.restart();
    }

    function strike(): void {
        striking.restart();
    }

    function suffer(): void {
        flinching.restart();
    }

    function die(): void {
        falling.restart();
    }

    x: box.x
    y: box.y
    z: arriving.running || striking.running ? 10 : activeFocus || hinted ? 1 : 0
    width: box.width
    height: box.height
    radius: Math.round(Math.min(0.14 * Math.min(width, height / 1.2), 1.25 * Theme.unit))
    label: distant ? "" : Words.fill(qsTr("%1: %2"), [whereabouts, piece.present ? [lore.spoken(Object.assign({}, face, {
                keywords: root.keywords
            }), piece.attack, piece.health), ...(asleep ? [qsTr("just arrived")] : [])].join(", ") : qsTr("empty")])
    subject: !distant && piece.present ? {
        face: face,
        keywords: root.keywords,
        attack: piece.attack,
        health: piece.health,
        asleep: asleep
    } : null

    NumberAnimation {
        id: arriving

        target: root
        property: "away"
        from: 1
        to: 0
        duration: Theme.travel
        easing.type: Easing.OutCubic
    }

    // It draws back, and lands as the wounds are dealt.
    SequentialAnimation {
        id: striking

        NumberAnimation {
            target: root
            property: "lunge"
            to: 1
            duration: Theme.strike
            easing.type: Easing.InBack
            easing.overshoot: 3
        }

        NumberAnimation {
            target: root
            property: "lunge"
            to: 0
            duration: Theme.strike
            easing.type: Easing.OutCubic
        }
    }

    NumberAnimation {
        id: flinching

        target: root
        property: "flinch"
        from: 1
        to: 0
        duration: Theme.burst
    }

    NumberAnimation {
        id: falling

        target: root
        property: "fall"
        from: 0
        to: 1
        duration: Theme.burst
        easing.type: Easing.InCubic
    }

    Box {
        anchors.fill: parent
        radius: root.radius
        color: Qt.alpha(Theme.surface, Theme.dimmed)
        border.color: Theme.line
        border.width: Theme.hairline

        Icon {
            anchors.centerIn: parent
            visible: !root.piece.present
            path: root.lit ? Icons.plus : root.near ? "M6 15 L12 9 L18 15" : "M6 9 L12 15 L18 9"
            size: 0.4 * root.width
            color: root.lit ? Theme.good : Theme.line
        }
    }

    Later {
        x: root.away * root.source.x + 0.1 * width * root.flinch * Math.sin(5 * Math.PI * root.flinch)
        y: root.away * root.source.y + (root.near ? -0.5 : 0.5) * height * root.lunge
        width: root.width
        height: root.height
        visible: root.piece.present || falling.running
        scale: root.piece.present ? 1 + 0.25 * Math.sin(Math.PI * root.away) + 0.08 * root.lunge : 1 - root.fall
        rotation: root.piece.present ? 0 : 30 * root.fall
        wanted: root.piece.present

        CardFace {
            id: minion

            face: root.face
            attack: root.piece.attack
            health: root.piece.health
            keywords: root.keywords
            showsCost: false
            rim: root.shielded ? Theme.pieces[6] : root.asleep ? Theme.cardEdge : root.ink

            Disc {
                centre: Qt.point(Theme.hairline + radius, Theme.hairline + radius)
                diameter: 0.82 * minion.gem
                visible: root.asleep
                color: Theme.surface

                Glyph {
                    anchors.centerIn: parent
                    name: "asleep"
                    size: 0.56 * minion.gem
                    weight: 3
                    color: Theme.quietText
                }
            }

            Box {
                // In steps, since each colour is a picture.
                readonly property int redness: Math.ceil(5 * root.flinch)

                anchors.fill: parent
                visible: redness > 0
                radius: minion.radius
                color: Qt.alpha(Theme.pieces[0], 0.13 * redness)
            }
        }
    }
}
