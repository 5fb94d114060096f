import QtQuick

// A Repeater that keeps the items it has when more are wanted. Given a number, a plain one would
// make them all again, in the middle of a match.
Repeater {
    id: root

    required property int wanted

    function fill(): void {
        if (rows.count > root.wanted)
            rows.remove(root.wanted, rows.count - root.wanted);
        while (rows.count < root.wanted)
            rows.append({
                row: rows.count
            });
    }

    model: ListModel {
        id: rows
    }
    onWantedChanged: fill()
    Component.onCompleted: fill()
}
