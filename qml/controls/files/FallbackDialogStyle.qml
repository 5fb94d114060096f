import QtQuick
import QtQuick.Layouts // qmllint disable
import QtQuick.Templates as T
import Conquer
import "../.."

// Where the system has no file dialog, Qt draws one inside the window. This gives that dialog the
// theme's colours and a layout that fits a phone. FileDialog has no properties for either, so its
// parts are looked up among the window's items, and a part that is not found is left as it is.
Item {
    id: root

    required property bool saves
    // These are types that Qt keeps private. Each is null while the dialog is the system's.
    property var popup: null
    property var nameField: null
    property var buttons: null
    // The last file name that was proposed or typed. Qt forgets it with each new folder.
    property string fileName
    // True until the first folder's files have been listed.
    property bool isListing: false
    // Qt's dialog looks its two labels up under this context, in the app's translations.
    readonly property list<string> labels: [QT_TRANSLATE_NOOP("FileDialog", "File name"), QT_TRANSLATE_NOOP("FileDialog", "Filter")]

    function find(item: var, wanted: var): var {
        if (!item || wanted(item))
            return item;
        return Array.from(item.children).reduce((found, child) => found ?? root.find(child, wanted), null);
    }

    // Call when the dialog has been opened.
    function adopt(): void {
        const pathBar = root.find(root.Window.contentItem, item => item.upButton !== undefined && item.dialog?.visible);
        root.popup = pathBar?.dialog ?? null;
        if (!root.popup)
            return;
        root.nameField = root.find(root.popup.footer, item => item.objectName === "fileNameTextField");
        root.buttons = root.find(root.popup.footer, item => item.standardButtons !== undefined);
        pathBar.background.color = Theme.well;
        pathBar.textField.selectionColor = Theme.line;
        root.popup.font.family = Theme.family;
        root.popup.font.pixelSize = Theme.captionSize;
        root.arrange();
        if (root.saves && root.nameField) {
            root.fileName = root.nameField.text;
            root.nameField.selectionColor = Theme.line;
            root.isListing = true;
            root.focusName();
        }
    }

    function focusName(): void {
        root.nameField.forceActiveFocus();
        root.nameField.select(0, Math.max(0, root.nameField.text.lastIndexOf(".")));
    }

    // Call before the dialog is opened. It takes its palette from the window as it does so.
    function setColours(): void {
        const colours = {
            window: Theme.well,
            base: Theme.well,
            light: Theme.surface,
            midlight: Theme.line,
            mid: Theme.line,
            button: Theme.line,
            dark: Theme.quietText,
            highlight: Theme.dust,
            shadow: Theme.none,
            text: Theme.text,
            windowText: Theme.text,
            buttonText: Theme.text,
            highlightedText: Theme.text
        };
        for (const role in colours)
            root.Window.window.palette[role] = colours[role];
    }

    function arrange(): void {
        root.popup.closePolicy = T.Popup.CloseOnEscape;
        if (!root.nameField || !root.buttons)
            return;
        // The buttons get a row of their own. Beside them, the name would have room for 4 letters.
        const margin = root.buttons.Layout.rightMargin;
        for (const cell of Array.from(root.nameField.parent.children).filter(item => item.Layout.fillWidth))
            cell.Layout.rightMargin = margin;
        root.buttons.Layout.row = 2;
        root.buttons.Layout.column = 0;
        root.buttons.Layout.columnSpan = 2;
        root.buttons.Layout.fillWidth = false;
        root.buttons.Layout.alignment = Qt.AlignRight;
    }

    // Qt would read the name as a URL, in which # and ? have a meaning and a whole path has none.
    function selectTypedFile(): void {
        root.popup.selectedFile = LocalFiles.fileIn(root.popup.currentFolder, root.fileName);
        root.fileName = root.nameField.text;
    }

    function selectTypedPath(): void {
        if (root.fileName.includes("/"))
            root.selectTypedFile();
    }

    Binding {
        target: root.popup
        property: "width"
        value: Math.min(root.width - 2 * Theme.unit, 1.5 * Theme.columnWidth)
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: root.popup
        property: "height"
        value: Math.min(root.height - 2 * Theme.unit, Theme.pageHeight)
        restoreMode: Binding.RestoreNone
    }

    Connections {
        target: root.saves && root.nameField ? root.popup : null

        function onCurrentFolderChanged(): void {
            root.selectTypedFile();
        }
    }

    Timer {
        id: refocus

        interval: 0
        onTriggered: root.focusName()
    }

    // If the proposed file exists, Qt gives the keys to its row as the list appears.
    Connections {
        target: root.isListing ? root.popup.contentItem : null

        function onCountChanged(): void {
            root.isListing = root.popup.contentItem.count === 0;
            refocus.start();
        }
    }

    Connections {
        target: root.saves ? root.nameField : null

        // Selecting a file shortens the field to its name, so a path has to wait until it is whole.
        function onTextEdited(): void {
            root.fileName = root.nameField.text;
            if (!root.fileName.includes("/"))
                root.selectTypedFile();
        }

        function onEditingFinished(): void {
            root.selectTypedPath();
        }

        function onAccepted(): void {
            root.selectTypedPath();
            root.buttons?.standardButton(T.Dialog.Open)?.clicked();
        }
    }
}
