import QtQuick
import Conquer
import ".."

// Asks before a save replaces a level or deck other than the one that its draft was made from.
Question {
    id: root

    required property ShelfModel shelf
    property string name

    title: qsTr("Replace it?")
    detail: Words.fill(qsTr("The saved “%1” is not the one that you began with."), [name])
    yes: qsTr("Replace")
    other: qsTr("Choose another name")

    Connections {
        target: root.shelf

        function onContested(name: string): void {
            root.name = name;
            root.ask();
        }
    }
}
