import QtQuick
import QtTest
import Conquer

// On a graphics card each stretch is a disc, pulled apart and turned.
TestCase {
    id: root

    // Every tenth pixel, row by row.
    function lit() {
        const picture = grabImage(root);
        const steps = [1, 2, 3, 4, 5];
        return steps.map(y => steps.map(x => picture.red(10 * x, 10 * y) > 128 ? "#" : ".").join(""));
    }

    function test_itGoesThroughItsPlacesInEveryDirection() {
        strand.places = [Qt.point(2, 0), Qt.point(0, 0), Qt.point(2, 2), Qt.point(2, 1)];
        compare(lit(), ["#####", ".#...", "..#.#", "...##", "....#"]);
        strand.places = [Qt.point(1, 1)];
        compare(lit(), [".....", ".....", ".....", ".....", "....."]);
    }

    function test_itsEndsAreRound() {
        strand.places = [Qt.point(0, 1), Qt.point(2, 1)];
        const picture = grabImage(root);
        compare([picture.red(52, 30), picture.red(54, 30), picture.red(30, 26), picture.red(30, 25), picture.red(53, 26)].map(red => red > 128), [true, false, true, false, false]);
    }

    name: "Strand"
    width: 60
    height: 60
    visible: true
    when: windowShown

    Rectangle {
        anchors.fill: parent
        color: "black"
    }

    Strand {
        id: strand

        x: 10
        y: 10
        pitch: 20
        thickness: 8
        color: "red"
    }
}
