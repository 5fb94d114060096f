import QtQuick
import Conquer
import ".."

// Holds a sentence for as long as it takes to read, and has a screen reader say it.
Timer {
    id: root

    property string text
    property color ink: Theme.text

    function say(sentence: string, colour: color): void {
        root.text = sentence;
        root.ink = colour;
        root.restart();
        App.announce(sentence);
    }

    interval: Theme.notice
    onTriggered: text = ""
}
