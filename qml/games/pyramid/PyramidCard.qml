pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A card in a pyramid. It is dealt, turns up, changes place, and follows whoever holds it.
Spot {
    id: root

    required property Floor floor
    required property Lore lore
    required property PyramidSide side
    required property int number
    required property bool near
    readonly property PyramidPiece piece: side.card(number)
    property bool picked: false
    property bool playable: false
    // Where my finger has it.
    property bool dragged: false
    property point finger

    readonly property rect heap: near ? floor.nearHeap : floor.farHeap
    readonly property real homeHeight: Math.max(1, Math.floor(Math.min((heap.height < 14 * Theme.unit ? 0.76 : 0.62) * heap.height, 1.36 * (heap.width / Math.max(3, side.span) - Theme.hairline))))
    readonly property real homeWidth: Math.floor(homeHeight / 1.36)
    readonly property real rise: Math.min(0.48 * homeHeight, (heap.height - homeHeight) / 2)
    readonly property point home: Qt.point(heap.x + heap.width / 2 + across * (homeWidth + Theme.hairline) / 2, heap.y + heap.height - homeHeight / 2 - tier * rise - raised * Theme.unit)
    property real across: piece.across
    property real tier: piece.tier
    property real raised: picked ? 1 : 0

    readonly property bool carried: piece.present && side.carried === piece.uid
    property real carriedX: side.carriedAt.x
    property real carriedY: side.carriedAt.y
    // From 0 at home to 1 in a hand, and from 0 where it is dealt from to 1 at home.
    property real lift: dragged || carried ? 1 : 0
    property real arrival: 1
    property bool fromDeck: true
    readonly property point middle: lift === 0 && arrival === 1 ? home : onItsWay()
    // From 0 to 1 as it is turned up.
    property real turn: piece.faceUp && arrival === 1 ? 1 : 0
    readonly property bool showsFace: piece.faceUp && turn > 0.5

    function between(from: real, to: real, share: real): real {
        return from + (to - from) * share;
    }

    function onItsWay(): point {
        const source = root.fromDeck ? root.floor.portrait(root.near) : root.floor.centre(root.heap);
        const grip = root.finger !== Qt.point(0, 0) && !root.carried ? root.finger : root.floor.fromShare(Qt.point(root.carriedX, root.carriedY));
        const along = axis => root.between(root.between(source[axis], root.home[axis], root.arrival), grip[axis], root.lift);
        return Qt.point(along("x"), along("y"));
    }

    function arrive(fromDeck: bool): void {
        root.fromDeck = fromDeck;
        if (!Theme.still) {
            root.arrival = 0;
            deal.restart();
        }
    }

    x: Math.round(middle.x - width / 2)
    y: Math.round(middle.y - height / 2)
    z: lift > 0 ? 20 : 1 + piece.tier + (picked || activeFocus || hinted ? 3 : 0)
    width: homeWidth
    height: homeHeight
    scale: between(between(0.4, 1, arrival), floor.laneWidth / Math.max(1, homeWidth), lift)
    rotation: 5 * lift
    visible: piece.present && arrival > 0 && heap.width > 0
    radius: back.radius
    stop: piece.faceUp
    label: piece.faceUp ? lore.priced(lore.spoken(piece.face, piece.face.attack, piece.face.health), piece.face.cost) : piece.covered ? qsTr("A covered card") : qsTr("A hidden card")
    subject: piece.faceUp ? {
        face: piece.face
    } : null

    Accessible.ignored: !near
    Accessible.selected: picked

    transform: Scale {
        origin.x: root.width / 2
        xScale: root.piece.faceUp ? Math.abs(1 - 2 * root.turn) : 1
    }

    NumberTransition on across {}
    NumberTransition on tier {}
    NumberTransition on turn {
        enabled: !Theme.still && targetValue === 1
        duration: Theme.flip
    }
    NumberTransition on lift {
        duration: Theme.feedback
    }
    NumberTransition on raised {
        duration: Theme.feedback
    }
    NumberTransition on carriedX {
        duration: Theme.feedback
    }
    NumberTransition on carriedY {
        duration: Theme.feedback
    }

    SequentialAnimation {
        id: deal

        PauseAnimation {
            duration: root.number * Theme.stagger
        }

        NumberAnimation {
            target: root
            property: "arrival"
            from: 0
            to: 1
            duration: Theme.transition
            easing.type: Easing.OutCubic
        }
    }

    CardBack {
        id: back

        anchors.fill: parent
        visible: !root.showsFace
        covered: root.piece.covered
    }

    Later {
        // In a hand it is drawn at the size that it grows to, and so stays sharp.
        readonly property real zoom: root.lift > 0 ? Math.max(1, root.floor.laneWidth / Math.max(1, root.homeWidth)) : 1

        width: Math.round(zoom * root.width)
        height: Math.round(zoom * root.height)
        transformOrigin: Item.TopLeft
        scale: 1 / zoom
        z: 3
        visible: root.showsFace
        wanted: root.near && root.piece.faceUp

        CardFace {
            face: root.piece.face
            rim: root.picked ? Theme.text : root.playable ? Theme.good : Theme.cardEdge
        }
    }
}
