import QtQuick
import ".."

// Holds a sentence for as long as it takes to read.
Timer {
    id: root

    property string text
    property color ink: Theme.text

    function say(sentence: string, colour: color): void {
        root.text = sentence;
        root.ink = colour;
        root.restart();
    }

    interval: Theme.notice
    onTriggered: text = ""
}
