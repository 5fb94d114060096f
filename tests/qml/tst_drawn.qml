import QtQuick
import QtTest
import Conquer
import "qrc:/qt/qml/ConquerUi/controls"

TestCase {
    id: root

    function shade(x, y) {
        return grabImage(root).pixel(x, y);
    }

    function init() {
        failOnWarning(/.?/);
    }

    function test_aBoxHasRoundCornersABorderAndFollowsItsChanges() {
        const box = createTemporaryObject(boxes, root);
        compare(shade(1, 1), ground.color);
        compare(shade(50, 1), box.border.color);
        compare(shade(50, 30), box.color);
        box.color = "#00ff00";
        box.width = 150;
        compare(shade(140, 30), box.color);
        box.border.width = 0;
        box.radius = 0;
        compare(shade(1, 1), box.color);
    }

    function test_whatChangesWhileHiddenIsRightOnceShown() {
        const holder = createTemporaryObject(holders, root);
        const icon = createTemporaryObject(icons, holder);
        const box = createTemporaryObject(boxes, holder, {
            x: 100
        });
        compare(shade(20, 20), icon.color);
        holder.visible = false;
        icon.color = box.color = "#ffff00";
        icon.size = 80;
        compare(shade(20, 20), ground.color);
        holder.visible = true;
        compare(shade(70, 70), icon.color);
        compare(shade(150, 30), box.color);
    }

    function test_letteringShrinksToItsWidth() {
        const line = createTemporaryObject(lines, root);
        const inked = (from, to) => {
            const picture = grabImage(root);
            return Array.from({
                length: to - from
            }, (_, at) => picture.red(from + at, Math.round(line.height / 2))).some(red => red > 200);
        };
        verify(line.implicitWidth > 120 && inked(100, 120));
        line.width = 90;
        verify(inked(70, 90) && !inked(92, 200));
    }

    function test_laterMakesItsItemWhenFirstWantedAndKeepsIt() {
        const later = createTemporaryObject(laters, root);
        compare(later.item, null);
        later.wanted = true;
        const made = later.item;
        verify(made && later.shows);
        later.wanted = false;
        verify(!later.shows);
        later.wanted = true;
        compare(later.item, made);
    }

    function test_aStrandJoinsItsPlaces() {
        const strand = createTemporaryObject(strands, root);
        compare([shade(30, 10), shade(30, 30), shade(10, 30)].map(String), ["#ff0000", "#ff0000", "#000000"]);
        strand.places = [];
        compare(shade(30, 10), "#000000");
    }

    function test_anEffectIsReusedOnTopAndOneTooManyIsLeftOut() {
        const pool = createTemporaryObject(pools, root);
        for (const [objectName, duration] of [["brief", 1], ["long", 600000], ["left out", 600000]])
            pool.play({
                objectName,
                duration
            });
        const showing = () => Array.from(pool.children).filter(effect => effect.visible).sort((one, other) => one.z - other.z).map(effect => effect.objectName);
        compare(showing(), ["brief", "long"]);
        tryVerify(() => showing().length === 1);
        pool.play({
            objectName: "latest",
            duration: 600000
        });
        compare(showing(), ["long", "latest"]);
        compare(pool.children.length, 2);
    }

    function test_graduallyMakesItsFirstItemsAtOnceAndThenTheRest() {
        const crowd = Array.from(createTemporaryObject(crowds, root).children).find(item => item.total !== undefined);
        compare(crowd.count, 3);
        tryCompare(crowd, "growing", false);
        compare(crowd.count, 50);
        crowd.total = 2;
        compare(crowd.count, 2);
    }

    name: "Drawn"
    width: 200
    height: 100
    visible: true
    when: windowShown

    Rectangle {
        id: ground

        anchors.fill: parent
        color: "#000000"
    }

    Component {
        id: holders

        Item {}
    }

    Component {
        id: boxes

        Box {
            width: 100
            height: 60
            radius: 20
            color: "#0000ff"
            border.color: "#ff0000"
            border.width: 4
        }
    }

    Component {
        id: icons

        Icon {
            path: "M0 0 H24 V24 H0 Z"
            filled: true
            size: 40
            color: "#ff00ff"
        }
    }

    Component {
        id: lines

        Lettering {
            text: "MMMMM"
            size: 36
            color: "#ffffff"
        }
    }

    Component {
        id: strands

        Strand {
            places: [Qt.point(1, 1), Qt.point(5, 1), Qt.point(1, 5)]
            pitch: 10
            thickness: 6
            color: "#ff0000"
        }
    }

    Component {
        id: pools

        Fleetings {
            most: 2

            Fleeting {}
        }
    }

    Component {
        id: crowds

        Item {
            Gradually {
                total: 50
                first: 3

                Item {}
            }
        }
    }

    Component {
        id: laters

        Later {
            wanted: false

            Item {}
        }
    }
}
