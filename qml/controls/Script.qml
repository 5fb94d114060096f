import QtQuick
import Conquer
import ".."

// Types lines into a Rehearsal, one to a beat, and then stages it again. An empty line is a rest.
Timer {
    required property Rehearsal rehearsal
    required property var scene
    required property list<string> lines
    // With reduced motion, the example stands still after this many lines.
    property int stillAt: 0
    property int next: 0

    interval: Theme.beat
    repeat: true
    onTriggered: {
        if (next < lines.length) {
            if (lines[next] !== "")
                rehearsal.type(lines[next]);
            ++next;
        } else {
            next = 0;
            rehearsal.stage(scene);
        }
    }
    Component.onCompleted: {
        next = Theme.lively ? 0 : stillAt;
        rehearsal.stage(Object.assign({
            script: Array.from(lines).slice(0, next).filter(line => line !== "")
        }, scene));
    }
}
