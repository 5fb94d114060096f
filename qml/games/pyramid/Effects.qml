pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// What flies over a Board: figures, sparks, an ability's bolt and a card on its way to the grinder.
Item {
    id: root

    required property Board board
    readonly property Floor floor: board.floor
    readonly property real measure: floor.laneWidth
    // Where a near card is ground. Any other crumbles where it is.
    property point grinder: floor.centre(floor.grinder)
    property bool hasGrinder: false
    // The ways that sparks fly, some farther than others.
    readonly property var rays: Array.from({
        length: 10
    }, (_, ray) => Qt.point((0.8 + 0.2 * (ray % 3)) * Math.cos(ray * Math.PI / 5), (0.8 + 0.2 * (ray % 3)) * Math.sin(ray * Math.PI / 5)))

    function make(effect: Fleetings, at: point, properties: var): void {
        // A figure or a spell is information, and stays under Reduce motion.
        if (root.visible && (!Theme.still || effect === figure || effect === spell))
            effect.play(Object.assign({
                x: at.x,
                y: at.y
            }, properties));
    }

    function count(at: point, text: string, ink: color): void {
        root.make(figure, at, {
            text: text,
            ink: ink
        });
    }

    function scatter(at: point, ink: color): void {
        root.make(sparks, at, {
            ink: ink
        });
    }

    function shoot(from: point, to: point, ink: color, duration: int): void {
        root.make(bolt, from, {
            reach: Qt.point(to.x - from.x, to.y - from.y),
            ink: ink,
            duration: duration
        });
    }

    Forecast {
        visible: root.board.showsLanes
        board: root.board
    }

    Connections {
        target: root.board.duel

        function onGround(seat: int, uid: int, gain: int): void {
            const card = root.board.cardOf(seat, uid);
            if (!card || card.heap.width <= 0)
                return;
            const end = card.near && root.hasGrinder ? root.grinder : card.centre();
            root.make(scrap, card.centre(), {
                reach: Qt.point(end.x - card.centre().x, end.y - card.centre().y),
                extent: Qt.size(card.width * card.scale, card.height * card.scale),
                face: card.piece.faceUp ? card.piece.face : null
            });
            root.scatter(end, Theme.pieces[4]);
            if (gain > 0)
                root.count(end, `+${gain}`, Theme.pieces[4]);
        }

        function onUsed(seat: int, ability: int, targetSeat: int, lane: int): void {
            const ink = Theme.pieces[targetSeat === seat ? 1 : 5];
            root.scatter(root.board.pointOf(seat, -1), ink);
            if (targetSeat !== seat || lane >= 0)
                root.shoot(root.board.pointOf(seat, -1), root.board.pointOf(targetSeat, lane), ink, Theme.burst);
        }

        function onCast(seat: int, face: var, targetSeat: int, lane: int): void {
            root.make(spell, root.board.pointOf(targetSeat, lane), {
                face: face
            });
        }

        function onStruck(seat: int, lane: int): void {
            const enemy = root.board.isNear(seat) ? root.board.duel.farSide : root.board.duel.nearSide;
            if (!enemy.lane(lane).present)
                root.shoot(root.board.pointOf(seat, lane), root.board.pointOf(enemy.seat, -1), Theme.pieces[3], Theme.transition);
        }

        function onWounded(seat: int, lane: int, amount: int, blocked: bool): void {
            root.count(root.board.pointOf(seat, lane), blocked ? "0" : `−${amount}`, Theme.pieces[blocked ? 6 : 0]);
            if (blocked || lane < 0)
                root.scatter(root.board.pointOf(seat, lane), Theme.pieces[blocked ? 6 : 0]);
        }

        function onHealed(seat: int, amount: int): void {
            root.count(root.board.pointOf(seat, -1), `+${amount}`, Theme.pieces[1]);
        }

        function onDied(seat: int, lane: int): void {
            root.scatter(root.board.pointOf(seat, lane), Theme.quietText);
        }

        function onSummoned(seat: int, lane: int): void {
            root.scatter(root.board.pointOf(seat, lane), Theme.pieces[3]);
        }

        function onFavoured(seat: int, lane: int): void {
            root.scatter(root.board.pointOf(seat, lane), Theme.pieces[1]);
        }
    }

    Fleetings {
        id: figure

        z: 1

        Fleeting {
            id: floating

            property string text
            property color ink

            duration: Theme.glance

            Disc {
                centre: Qt.point(0, Theme.still ? 0 : -0.45 * root.measure * Math.sqrt(floating.progress))
                diameter: Math.min(0.7 * root.measure, Theme.target)
                scale: Theme.still ? 1 : Math.min(1, 0.5 + 6 * floating.progress, 6 * (1 - floating.progress))
                color: floating.ink
                border.color: Theme.powerCore
                border.width: Theme.hairline

                Lettering {
                    anchors.centerIn: parent
                    color: Theme.powerCore
                    size: Math.min(0.7 * root.measure, Theme.target) * (floating.text.length > 2 ? 0.4 : 0.52)
                    text: floating.text
                }
            }
        }
    }

    Fleetings {
        id: spell

        Fleeting {
            id: casting

            property var face

            duration: Theme.glance

            CardFace {
                x: Math.max(-casting.x, Math.min(root.width - casting.x - width, -width / 2))
                y: -height / 2
                width: Math.round(1.7 * root.measure)
                height: Math.round(1.36 * width)
                scale: Theme.still ? 1 : Math.min(1, 0.5 + 5 * casting.progress, 5 * (1 - casting.progress))
                face: casting.face
                rim: Theme.pieces[3]
            }
        }
    }

    Fleetings {
        id: sparks

        Fleeting {
            id: burst

            property color ink

            duration: 1.5 * Theme.burst

            Scatter {
                x: -width / 2
                y: x
                width: 2 * Math.round(0.085 * root.measure)
                height: width
                places: root.rays
                pitch: root.measure * (0.25 + 0.65 * Math.sqrt(burst.progress))
                copyScale: 1 - burst.progress
                source: App.skin.drawing("", {
                    svg: `<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" ${Pieces.paint("fill", burst.ink)}/></svg>`
                })
            }
        }
    }

    Fleetings {
        id: bolt

        Fleeting {
            id: flight

            property point reach
            property color ink

            Repeater {
                model: 5

                Disc {
                    required property int index
                    readonly property real along: Math.pow(Math.max(0, flight.progress - 0.04 * index), 2)

                    centre: Qt.point(along * flight.reach.x, along * flight.reach.y)
                    diameter: (0.32 - 0.055 * index) * root.measure
                    scale: Math.min(1, 6 * along)
                    color: flight.ink
                }
            }
        }
    }

    Fleetings {
        id: scrap

        Fleeting {
            id: crumbling

            property point reach
            property size extent
            property var face

            Item {
                x: Math.sqrt(crumbling.progress) * crumbling.reach.x - width / 2
                y: Math.sqrt(crumbling.progress) * crumbling.reach.y - height / 2
                width: crumbling.extent.width
                height: crumbling.extent.height
                scale: 1 - crumbling.progress * crumbling.progress
                rotation: 160 * crumbling.progress

                CardBack {
                    anchors.fill: parent
                }

                Picture {
                    anchors.fill: parent
                    visible: name !== ""
                    name: crumbling.face?.name ?? ""
                }
            }
        }
    }
}
