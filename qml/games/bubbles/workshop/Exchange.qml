import QtQuick
import Conquer
import "../../../controls"
import "../../.."

// Imports and exports levels, as files and through the clipboard.
Item {
    id: root

    required property BubblesDraft draft
    required property ShelfModel shelf
    required property ShelfNotices notices
    // A level that was imported over unsaved work, until opening it has been offered.
    property string arrival

    signal openWanted(string name)

    function importFile(): void {
        files.ask("");
    }

    // Of the level as it was saved.
    function exportFile(): void {
        files.ask(root.shelf.proposedFile(root.draft.name));
    }

    function copy(): void {
        App.copy(root.draft.text);
        root.notices.say(qsTr("Copied as text"));
    }

    function paste(): void {
        const problem = root.draft.paste(App.pasted());
        if (problem !== "")
            root.notices.complain([problem]);
    }

    Connections {
        target: root.shelf

        function onImported(names: var): void {
            if (!root.draft.edited && names.length > 0)
                root.openWanted(names[0]);
            else if (names.length === 1)
                root.arrival = names[0];
        }
    }

    // Any remarks on the import are read first.
    Timer {
        interval: 0
        running: root.arrival !== "" && !root.notices.open
        onTriggered: {
            offer.name = root.arrival;
            root.arrival = "";
            offer.ask();
        }
    }

    Question {
        id: offer

        property string name

        title: qsTr("Open it now?")
        detail: Words.fill(qsTr("“%1” is now among your levels."), [name])
        yes: qsTr("Open")
        no: qsTr("Later")
        onAccepted: root.openWanted(name)
    }

    FilePrompt {
        id: files

        kind: qsTr("Levels")
        onChosen: file => saves ? root.shelf.exportFile(root.draft.name, file) : root.shelf.importFile(file)
        onFailed: sentence => root.notices.complain([sentence])
    }
}
