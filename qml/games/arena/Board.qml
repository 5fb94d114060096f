pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The field and everything on it, as the camera sees it.
ArenaView {
    id: root

    // Names, the pointer to food and the words for gains, which a small example has no room for.
    property bool labelled: true
    property int nameSize: Theme.captionSize
    property bool tagged: false
    // In a crowd the others move more plainly, which is calmer to look at and quicker to draw.
    readonly property bool crowded: arena.presentCount > 8
    // In a distant view a pickup is a little larger than life, so that its mark can be read.
    readonly property real tokenSize: Math.max((labelled ? 1.75 : 1) * Theme.unit, 2.1 * arena.pickupRadius * pixel)

    // Of names that collide, mine stays, or else that of the better placed.
    function thinNames(): void {
        const shown = Array.from(root.arena.order()).map(number => circles.itemAt(number)).filter(circle => circle?.visible).sort((one, other) => other.mine - one.mine || one.seat.place - other.seat.place);
        // Each is a middle, and how far it reaches across and down.
        const bodies = shown.map(circle => [circle.x, circle.y, 0.4 * circle.diameter, 0.4 * circle.diameter]);
        const kept = [];
        const meets = (name, others, own) => {
            for (let at = 0; at < others.length; ++at) {
                if (at !== own && Math.abs(others[at][0] - name[0]) < name[2] + others[at][2] && Math.abs(others[at][1] - name[1]) < name[3] + others[at][3])
                    return true;
            }
            return false;
        };
        shown.forEach((circle, own) => {
            circle.placeName();
            const box = circle.nameBox();
            const name = [box.x + box.width / 2, box.y + box.height / 2, box.width / 2, box.height / 2];
            circle.jostled = !circle.mine && (!circle.seat.leads && meets(name, bodies, own) || meets(name, kept, -1));
            if (!circle.jostled)
                kept.push([name[0], name[1], name[2] + Theme.gap, name[3] + Theme.tight]);
        });
    }

    // Of pointers that overlap, one stays: a threat's, the leader's, or else the nearest rival's.
    function thinPointers(): void {
        const away = pointer => Math.hypot(pointer.x - root.spot(root.arena.placeOf(pointer.number)).x, pointer.y - root.spot(root.arena.placeOf(pointer.number)).y);
        const shown = Array.from(root.arena.order()).map(number => pointers.itemAt(number)).filter(pointer => pointer?.visible && pointer.seat).sort((one, other) => other.seat.threat - one.seat.threat || other.seat.leads - one.seat.leads || away(one) - away(other));
        const kept = [];
        for (const pointer of shown) {
            pointer.covered = kept.some(other => Math.hypot(other.x - pointer.x, other.y - pointer.y) < pointer.spacing);
            if (!pointer.covered)
                kept.push(pointer);
        }
    }

    margin: Theme.unit
    clip: true
    onRestingChanged: thinning.start()

    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("The field")

    FrameAnimation {
        running: !root.resting
        onTriggered: root.frame()
    }

    Connections {
        target: root.arena

        function onTaken(seat: int, kind: int): void {
            if (kind === ArenaModel.Food)
                (circles.itemAt(seat) as Circle)?.swallow();
        }

        function onAte(seat: int): void {
            (circles.itemAt(seat) as Circle)?.swallow();
        }
    }

    Timer {
        id: thinning

        interval: Theme.beat
        running: true
        repeat: root.labelled && !root.resting
        triggeredOnStart: true
        onTriggered: {
            root.thinNames();
            root.thinPointers();
        }
    }

    Tokens {
        id: tokens
    }

    ArenaAnchor {
        view: root
        part: ArenaAnchor.Ground

        Floor {
            view: root
            endless: root.labelled
        }

        Gradually {
            total: root.arena.pickupCount
            first: 16

            Pickup {
                required property int index

                view: root
                number: index
                picture: tokens.sources[pickup.kind]
                // In fours, which are whole pixels on a screen that is scaled by quarters.
                size: 4 * Math.round(0.425 * root.tokenSize)
            }
        }

        Bursts {
            view: root
            crowded: root.crowded
        }
    }

    Gradually {
        id: circles

        total: root.arena.seatCount
        first: 8
        onGrowingChanged: thinning.start()

        Circle {
            required property int index

            view: root
            number: index
            named: root.labelled
            nameSize: root.nameSize
            tagged: root.tagged
            plain: root.crowded && !mine
        }
    }

    ArenaAnchor {
        z: 3
        view: root
        part: ArenaAnchor.Ground

        Gain {
            view: root
            opacity: root.labelled ? 1 : 0
        }
    }

    Gradually {
        id: pointers

        total: root.labelled && root.following ? root.arena.seatCount : 0
        first: circles.first
        onGrowingChanged: thinning.start()

        RivalPointer {
            required property int index

            view: root
            number: index
        }
    }

    FoodPointer {
        z: 3
        view: root
        opacity: root.labelled && root.arena.mine?.present ? 1 : 0
    }

    RepaintArea {
        anchors.fill: parent
        z: 4
        view: root
        busy: root.following || root.crowded
    }
}
