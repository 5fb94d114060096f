import QtQuick
import Conquer
import ".."
import "../../.."
import "../../../controls"

// The level designer's file actions: open, save, rename and delete, with their prompts. An edited
// draft is stored at every change, so only replacing it has to ask first.
Item {
    id: root

    required property BubblesDraft draft
    required property Archive archive
    // From the top left. News passes at the foot of this, clear of the controls.
    required property size newsRoom
    readonly property bool isNamed: draft.name !== ""
    readonly property bool isSaved: isNamed && !draft.edited
    readonly property string title: isNamed ? draft.name : proposal || qsTr("Untitled")
    // What a draft that has no name yet might be called.
    property string proposal
    // What is to be done once the draft is saved.
    property var sequel: null
    readonly property alias isRestored: kept.isRestored
    readonly property alias exchange: exchange

    function load(name: string): void {
        const isOwn = levels.indexOf(name) >= levels.builtInCount;
        root.proposal = name === "" || isOwn ? "" : root.copyOf(levels.titleIn(name));
        kept.base = levels.stampOf(name);
        root.draft.open(levels.valueOf(name), isOwn ? name : "");
    }

    function copyOf(name: string): string {
        return qsTr("%1 copy").arg(name);
    }

    function replaceDraft(action: var): void {
        if (root.draft.edited) {
            root.sequel = action;
            unsaved.other = qsTr("Discard");
            unsaved.ask();
        } else {
            action();
        }
    }

    function store(): void {
        if (root.draft.problem !== "") {
            root.sequel = null;
            notices.complain([root.draft.problem]);
        } else if (root.isNamed) {
            levels.saveOver(root.draft.name, root.draft.text, kept.base);
        } else {
            naming.ask(root.proposal);
        }
    }

    function save(): void {
        root.sequel = null;
        root.store();
    }

    function startAfresh(): void {
        root.replaceDraft(() => root.load(""));
    }

    function open(): void {
        opening.show();
    }

    function duplicate(): void {
        root.sequel = null;
        naming.ask(root.copyOf(root.title));
    }

    function rename(): void {
        renaming.ask(root.draft.name);
    }

    function remove(): void {
        removal.ask();
    }

    function onceSaved(action: var): void {
        if (root.isSaved) {
            action();
        } else {
            root.sequel = action;
            unsaved.other = "";
            unsaved.ask();
        }
    }

    function complain(sentence: string): void {
        notices.complain([sentence]);
    }

    function goOn(): void {
        const action = root.sequel;
        root.sequel = null;
        if (action)
            action();
    }

    ShelfModel {
        id: levels

        archive: root.archive
        gameId: "bubbles"
        onSaved: name => {
            kept.base = levels.stampOf(name);
            root.draft.name = name;
            root.draft.setSaved(levels.valueOf(name));
            App.play("clear");
            root.goOn();
        }
        onRenamed: (from, to) => root.draft.name = to
        onRemoved: root.load("")
        onRefused: root.sequel = null
    }

    KeptDraft {
        id: kept

        anchors.fill: parent
        draft: root.draft
        shelf: levels
    }

    Remembered {
        shelf: levels
    }

    ShelfNotices {
        id: notices

        width: root.newsRoom.width
        height: root.newsRoom.height
        shelf: levels
    }

    Exchange {
        id: exchange

        anchors.fill: parent
        draft: root.draft
        shelf: levels
        notices: notices
        onOpenWanted: name => root.replaceDraft(() => root.load(name))
    }

    Question {
        id: unsaved

        title: qsTr("Save this level?")
        detail: Words.fill(qsTr("“%1” has changes that are not saved."), [root.title])
        yes: qsTr("Save")
        onAccepted: root.store()
        onOtherChosen: root.goOn()
        onDeclined: root.sequel = null
    }

    Overwrite {
        shelf: levels
        onAccepted: levels.saveOver(name, root.draft.text, levels.stampOf(name))
        onOtherChosen: naming.ask(root.copyOf(name))
        onDeclined: root.sequel = null
    }

    Question {
        id: removal

        title: qsTr("Delete this level?")
        detail: Words.fill(qsTr("“%1” will be gone for good."), [root.title])
        yes: qsTr("Delete")
        onAccepted: levels.remove(root.draft.name)
    }

    NamePrompt {
        id: naming

        shelf: levels
        onChosen: (name, replace) => levels.save(name, root.draft.text, replace)
        onCancelled: root.sequel = null
    }

    NamePrompt {
        id: renaming

        shelf: levels
        title: qsTr("Rename")
        action: qsTr("Rename")
        own: root.draft.name
        onChosen: (name, replace) => levels.rename(root.draft.name, name, replace)
    }

    LevelPrompt {
        id: opening

        shelf: levels
        title: qsTr("Open a level")
        current: root.draft.name
        onPicked: name => root.replaceDraft(() => root.load(name))
    }
}
