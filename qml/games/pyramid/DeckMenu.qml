import QtQuick
import Conquer
import "../../controls"
import "../.."

// All that can be done with one deck of the list, but editing it.
Modal {
    id: root

    required property ShelfModel shelf
    property string name
    // Its row of the shelf.
    property var item: ({})
    readonly property string title: item.title ?? name

    signal renameWanted
    signal exportWanted
    signal deleteWanted
    signal done(string sentence)

    function ask(deck: string): void {
        root.name = deck;
        root.item = root.shelf.get(root.shelf.indexOf(deck));
        use.focus = true;
        root.show();
    }

    PyramidDeck {
        id: copied
    }

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        title: root.title

        Button {
            id: use

            width: sheet.firstWidth
            main: true
            text: qsTr("Play with this deck")
            onClicked: {
                root.close();
                App.game.belongings.bring("deck", root.shelf.valueOf(root.name));
                root.done(Words.fill(qsTr("You bring “%1” to your next match."), [root.title]));
            }
        }

        Button {
            width: sheet.buttonWidth
            text: qsTr("Duplicate")
            onClicked: {
                root.close();
                root.shelf.duplicate(root.name);
            }
        }

        Button {
            width: sheet.buttonWidth
            visible: !root.item.builtIn
            text: qsTr("Rename")
            onClicked: {
                root.close();
                root.renameWanted();
            }
        }

        Button {
            width: sheet.buttonWidth
            text: qsTr("Copy as text")
            onClicked: {
                root.close();
                copied.text = root.item.body;
                copied.name = root.name;
                App.copy(copied.text);
                root.done(qsTr("The deck is on the clipboard."));
            }
        }

        Button {
            width: sheet.buttonWidth
            text: qsTr("Export")
            onClicked: {
                root.close();
                root.exportWanted();
            }
        }

        Button {
            width: sheet.buttonWidth
            visible: !root.item.builtIn
            text: qsTr("Delete")
            onClicked: {
                root.close();
                root.deleteWanted();
            }
        }

        Button {
            width: sheet.buttonWidth
            quiet: true
            text: qsTr("Cancel")
            onClicked: root.cancel()
        }
    }
}
