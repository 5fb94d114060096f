import QtQuick
import QtQuick.Dialogs
import Conquer
import "../.."
import ".."

// The inside of a FilePrompt: Qt's file dialog, and the question before a file is replaced.
Item {
    id: root

    required property FilePrompt prompt
    // On Linux the dialog may be Qt's own, which in 6.4 replaces a file without a word, or one
    // that asks before the suffix has been added. Other systems' dialogs can be trusted to ask.
    readonly property bool confirmsReplacing: Qt.platform.os === "linux"
    property url chosenFile

    function nameOf(file: url): string {
        return decodeURIComponent(String(file).replace(/.*\//, ""));
    }

    function openDialog(proposal: url): void {
        if (!root.prompt.open)
            return;
        const folder = LocalFiles.startFolder(App.preferences.recall("lastFolder", ""));
        dialog.currentFolder = folder;
        if (root.prompt.saves)
            dialog.selectedFile = LocalFiles.fileIn(folder, root.nameOf(proposal));
        fallback.setColours();
        dialog.open();
        fallback.adopt();
    }

    function cancel(): void {
        if (root.prompt.open)
            root.prompt.cancel();
    }

    function accept(file: url): void {
        root.chosenFile = file;
        App.preferences.remember("lastFolder", String(dialog.currentFolder));
        if (root.prompt.saves && root.confirmsReplacing && LocalFiles.exists(file) && !App.archive.isInDataFolder(file))
            replacing.ask();
        else
            root.prompt.finish(file);
    }

    // Qt's own dialog belongs to the window, and would stay open without this item.
    Component.onDestruction: dialog.close()

    // The prompt takes the keys as it opens, so the dialog opens just after it.
    Timer {
        interval: 0
        running: true
        onTriggered: root.openDialog(root.prompt.proposal)
    }

    Box {
        anchors.fill: parent
        color: Theme.scrim
    }

    FileDialog {
        id: dialog

        title: root.prompt.title
        acceptLabel: root.prompt.saves ? qsTr("Save") : qsTr("Open")
        rejectLabel: qsTr("Cancel")
        fileMode: root.prompt.saves ? FileDialog.SaveFile : FileDialog.OpenFile
        // Qt 6.4's type information leaves out this property's type.
        options: root.confirmsReplacing ? FileDialog.DontConfirmOverwrite : 0 // qmllint disable
        defaultSuffix: root.prompt.saves ? root.prompt.suffixes[0] : ""
        nameFilters: [`${root.prompt.kind} (*.${Array.from(root.prompt.suffixes).join(" *.")})`, qsTr("All files") + " (*)"]
        onAccepted: root.accept(selectedFile)
        onRejected: root.cancel()
    }

    FallbackDialogStyle {
        id: fallback

        anchors.fill: parent
        saves: root.prompt.saves
    }

    Question {
        id: replacing

        title: qsTr("Replace it?")
        detail: Words.fill(qsTr("There is already a file called “%1”."), [root.nameOf(root.chosenFile)])
        yes: qsTr("Replace")
        other: qsTr("Choose another name")
        onAccepted: root.prompt.finish(root.chosenFile)
        onOtherChosen: root.openDialog(root.chosenFile)
        onDeclined: root.cancel()
    }
}
