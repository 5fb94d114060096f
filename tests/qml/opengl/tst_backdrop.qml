import QtQuick
import QtTest
import Conquer

// Scenery that is drawn in the background.
TestCase {
    id: root

    function paint(colour) {
        backdrop.source = App.skin.drawing("", {
            sky: [colour]
        });
    }

    function corner() {
        return String(grabImage(root).pixel(backdrop.width - 1, 1));
    }

    function test_theLastPictureStaysUntilTheNewestIsReady() {
        paint("#ff0000");
        tryVerify(() => corner() === "#ff0000");
        paint("#00ff00");
        verify(["#ff0000", "#00ff00"].includes(corner()));
        paint("#0000ff");
        backdrop.width = 60;
        verify(corner() !== "#000000");
        tryVerify(() => corner() === "#0000ff");
    }

    name: "Backdrop"
    width: 60
    height: 60
    visible: true
    when: windowShown

    Rectangle {
        anchors.fill: parent
        color: "black"
    }

    DrawnBackdrop {
        id: backdrop

        width: 30
        height: 60
        asynchronous: true
    }
}
