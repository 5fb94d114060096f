import QtQuick
import QtQuick.Dialogs

// Asks for a replay file, to open or to write. It is slow to load, so FilePicker does that late.
Item {
    id: root

    // Empty to open a file.
    required property url proposal

    signal finished(url file)

    Component.onCompleted: {
        if (dialog.saves) {
            dialog.currentFolder = String(proposal).replace(/[^/]*$/, "");
            dialog.selectedFile = proposal;
        }
        dialog.open();
    }

    FileDialog {
        id: dialog

        readonly property bool saves: String(root.proposal) !== ""

        title: saves ? qsTr("Export") : qsTr("Open a replay file")
        acceptLabel: saves ? qsTr("Save") : qsTr("Open")
        rejectLabel: qsTr("Cancel")
        fileMode: saves ? FileDialog.SaveFile : FileDialog.OpenFile
        defaultSuffix: "conquer"
        nameFilters: [qsTr("Conquer replays") + " (*.conquer)", qsTr("All files") + " (*)"]
        onAccepted: root.finished(selectedFile)
        onRejected: root.finished("")
    }
}
