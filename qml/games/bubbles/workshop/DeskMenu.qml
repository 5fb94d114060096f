pragma ComponentBehavior: Bound
import QtQuick
import "../../.."
import "../../../controls"

// The level designer's menu, with an entry for each action of a Desk.
Modal {
    id: root

    required property Desk desk

    component Entry: Button {
        readonly property int abreast: sheet.columns + 1

        signal picked

        width: Math.floor((sheet.fullWidth + Theme.gap) / abreast - Theme.gap)
        opacity: enabled || !root.open ? 1 : Theme.dimmed
        onClicked: {
            root.close();
            picked();
        }
    }

    onOpenChanged: first.focus = true

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        title: root.desk.title

        Entry {
            id: first

            focus: true
            text: qsTr("New")
            onPicked: root.desk.startAfresh()
        }

        Entry {
            text: qsTr("Open")
            onPicked: root.desk.open()
        }

        Entry {
            text: qsTr("Save")
            onPicked: root.desk.save()
        }

        Entry {
            text: qsTr("Duplicate")
            onPicked: root.desk.duplicate()
        }

        Entry {
            enabled: root.desk.isNamed
            text: qsTr("Rename")
            onPicked: root.desk.rename()
        }

        Entry {
            enabled: root.desk.isNamed
            text: qsTr("Delete")
            onPicked: root.desk.remove()
        }

        Entry {
            text: qsTr("Copy text")
            onPicked: root.desk.exchange.copy()
        }

        Entry {
            text: qsTr("Paste text")
            onPicked: root.desk.exchange.paste()
        }

        Entry {
            text: qsTr("Import")
            onPicked: root.desk.exchange.importFile()
        }

        Entry {
            text: qsTr("Export")
            onPicked: root.desk.onceSaved(() => root.desk.exchange.exportFile())
        }

        Button {
            width: sheet.columns > 1 ? 2 * first.width + Theme.gap : sheet.fullWidth
            main: true
            text: qsTr("Keep editing")
            onClicked: root.cancel()
        }
    }
}
