import QtQuick
import QtTest
import Conquer

// On a graphics card all copies are one strip of triangles, which must show nothing between them.
TestCase {
    id: root

    // The middle of each cell, row by row.
    function litCells() {
        const picture = grabImage(root);
        return [0, 1, 2].map(y => [0, 1, 2].map(x => picture.red(20 * x + 10, 20 * y + 10) > 128 ? "#" : ".").join(""));
    }

    function test_eachCopyIsInItsPlaceAndShrinksAboutItsMiddle() {
        scatter.places = [Qt.point(0, 0), Qt.point(2, 2), Qt.point(2, 0)];
        compare(litCells(), ["#.#", "...", "..#"]);
        compare(grabImage(root).red(42, 2), 255);
        scatter.copyScale = 0.5;
        compare(litCells(), ["#.#", "...", "..#"]);
        compare(grabImage(root).red(42, 2), 0);
        scatter.places = [Qt.point(1, 1)];
        compare(litCells(), ["...", ".#.", "..."]);
    }

    name: "Scatter"
    width: 60
    height: 60
    visible: true
    when: windowShown

    Rectangle {
        anchors.fill: parent
        color: "black"
    }

    Scatter {
        id: scatter

        width: 20
        height: 20
        pitch: 20
        source: App.skin.drawing("", {
            svg: '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>'
        })
    }
}
