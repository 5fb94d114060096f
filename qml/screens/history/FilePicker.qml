import QtQuick

// Has the player choose a replay file. Nothing of the dialog is loaded until then.
Loader {
    id: root

    // Qt's own dialog takes the keyboard, and does not hand it back.
    property Item focused

    signal chosen(url file)
    signal failed(string sentence)

    // Without a proposal, it is a file to open.
    function ask(proposal: url): void {
        root.focused = Window.activeFocusItem;
        root.setSource(Qt.resolvedUrl("ReplayDialog.qml"), {
            proposal: proposal
        });
    }

    onStatusChanged: {
        if (status === Loader.Error)
            failed(qsTr("Files cannot be chosen, because Qt Quick Dialogs is not installed."));
    }

    Connections {
        target: root.item

        function onFinished(file: url): void {
            root.focused?.forceActiveFocus();
            if (String(file) !== "")
                root.chosen(file);
        }
    }
}
