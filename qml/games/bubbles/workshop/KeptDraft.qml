import QtQuick
import Conquer
import "../../../controls"

// Brings back the draft of the last visit, and stores it at every change.
Item {
    id: root

    required property BubblesDraft draft
    required property ShelfModel shelf
    // The stamp of the saved level that the draft was made from.
    property string base
    // Until then, an edit would be lost to the draft that is being read.
    property bool isRestored: false
    // The stored draft could not be read, so only an edit may replace it.
    property bool sparesStored: false

    function restore(): void {
        const stored = root.shelf.draft;
        const problem = stored === "" ? "" : root.draft.paste(stored);
        root.sparesStored = problem !== "" || root.shelf.problem !== "";
        if (problem !== "") {
            unreadable.detail = problem + "\n" + qsTr("Your next edit replaces it.");
            unreadable.ask();
        } else if (stored !== "") {
            const name = root.shelf.nameIn(stored);
            const isOwn = root.shelf.indexOf(name) >= root.shelf.builtInCount;
            root.base = root.shelf.draftBase;
            root.draft.open(stored, isOwn ? name : "");
            root.draft.setSaved(isOwn ? root.shelf.valueOf(name) : "");
        }
        root.isRestored = true;
    }

    Connections {
        target: root.shelf

        function onLoadedChanged(): void {
            if (root.shelf.loaded)
                root.restore();
        }
    }

    Connections {
        target: root.isRestored ? root.draft : null

        function onChanged(): void {
            root.sparesStored = root.sparesStored && !root.draft.edited;
            if (!root.sparesStored)
                root.shelf.keepDraft(root.draft.edited ? root.draft.text : "", root.base);
        }
    }

    Question {
        id: unreadable

        title: qsTr("The draft cannot be read")
        yes: qsTr("Copy as text")
        no: qsTr("OK")
        onAccepted: App.copy(root.shelf.draft)
    }
}
