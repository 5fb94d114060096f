pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The list of decks, and the ways to make one. Builder edits them.
AppScreen {
    id: root

    // The deck to open once the player has said what becomes of the draft.
    property string wanted
    readonly property string draftTitle: draft.name || qsTr("New deck")

    // An empty name is a new deck.
    function edit(name: string): void {
        root.wanted = name;
        if (shelf.draft === "" || name !== "" && root.isDraftOf(name, name))
            root.openBuilder(name);
        else
            unsaved.ask();
    }

    // A deck that has only taken over the name is another deck.
    function isDraftOf(formerName: string, name: string): bool {
        return draft.name === formerName && shelf.draftBase === shelf.stampOf(name);
    }

    function openBuilder(name: string): void {
        root.navigator.open(`Page/pyramid/Builder/${name}`);
    }

    ShelfModel {
        id: shelf

        archive: root.navigator.archive
        gameId: "pyramid"
        onSaved: name => notices.say(Words.fill(qsTr("Saved as %1"), [name]))
        // Unsaved changes stay with their deck.
        onRenamed: (from, to) => {
            if (root.isDraftOf(from, to)) {
                renamedDraft.text = shelf.draft;
                renamedDraft.name = to;
                keepDraft(renamedDraft.text, draftBase);
            }
        }
    }

    PyramidDeck {
        id: draft

        text: shelf.draft
    }

    PyramidDeck {
        id: renamedDraft
    }

    MenuPage {
        id: page

        anchors.fill: parent
        focus: true
        title: qsTr("Decks")
        spacing: Theme.unit
        steady: true
        onWentBack: root.goBack()

        footer: [
            Button {
                width: page.footerWidth
                focus: true
                main: true
                glyph: Icons.plus
                text: qsTr("New deck")
                onClicked: root.edit("")
            },
            Grid {
                id: ways

                readonly property real each: Math.floor((page.footerWidth + spacing) / columns - spacing)

                columns: page.split ? 1 : 2
                spacing: Theme.gap

                Button {
                    width: ways.each
                    horizontalPadding: Theme.unit
                    glyph: Icons.fetch
                    text: qsTr("Import")
                    onClicked: files.ask("")
                }

                Button {
                    width: ways.each
                    horizontalPadding: Theme.unit
                    glyph: Icons.paste
                    text: qsTr("Paste")
                    onClicked: shelf.importText(App.pasted())
                }
            }
        ]

        DeckTile {
            id: unfinished

            width: page.innerWidth
            visible: shelf.draft !== ""
            outline: Theme.gold
            champion: draft.champion
            text: Words.fill(qsTr("Continue: %1"), [root.draftTitle])
            detail: qsTr("Not saved yet") + " · " + qsTr("%n cards", "", draft.size)
            onClicked: root.openBuilder("")
        }

        DeckGrid {
            id: decks

            width: page.innerWidth
            tallest: Math.max(1.5 * tileHeight, page.innerHeight - (unfinished.visible ? unfinished.height + page.spacing : 0))
            model: shelf

            delegate: DeckTile {
                id: tile

                required property int index
                required property string name
                required property string title
                required property string body
                required property bool builtIn

                width: decks.tileWidth
                height: decks.tileHeight
                reserve: more.width
                text: title
                champion: deck.champion
                detail: deck.champion + " · " + (builtIn ? qsTr("Starter deck") : qsTr("%n cards", "", deck.size))
                onClicked: root.edit(name)
                onActiveFocusChanged: {
                    if (activeFocus)
                        decks.reveal(index);
                }

                PyramidDeck {
                    id: deck

                    text: tile.body
                }

                IconButton {
                    id: more

                    x: tile.width - width - Theme.tight
                    anchors.verticalCenter: parent.verticalCenter
                    glyph: Icons.menu
                    ink: Theme.quietText
                    text: Words.fill(qsTr("More for %1"), [tile.title])
                    onClicked: menu.ask(tile.name)
                    onActiveFocusChanged: {
                        if (activeFocus)
                            decks.reveal(tile.index);
                    }
                }
            }
        }
    }

    DeckMenu {
        id: menu

        shelf: shelf
        onRenameWanted: naming.ask(name)
        onExportWanted: files.ask(shelf.proposedFile(name))
        onDeleteWanted: deleting.ask()
        onDone: sentence => notices.say(sentence)
    }

    NamePrompt {
        id: naming

        shelf: shelf
        title: qsTr("Rename")
        action: qsTr("Rename")
        own: menu.name
        onChosen: (name, replace) => shelf.rename(menu.name, name, replace)
    }

    Question {
        id: deleting

        title: qsTr("Delete this deck?")
        detail: Words.fill(qsTr("“%1” cannot be brought back."), [menu.name])
        yes: qsTr("Delete")
        onAccepted: shelf.remove(menu.name)
    }

    Question {
        id: unsaved

        title: qsTr("Not saved yet")
        detail: Words.fill(qsTr("“%1” has changes that are not saved."), [root.draftTitle])
        yes: qsTr("Go on with it")
        other: qsTr("Discard the changes")
        onAccepted: root.openBuilder("")
        onOtherChosen: {
            shelf.keepDraft("");
            root.openBuilder(root.wanted);
        }
    }

    FilePrompt {
        id: files

        kind: qsTr("Decks")
        suffixes: ["txt", "cod", "dec", "deck"]
        onChosen: file => saves ? shelf.exportFile(menu.name, file) : shelf.importFile(file)
        onFailed: sentence => notices.complain([sentence])
    }

    ShelfNotices {
        id: notices

        anchors.fill: parent
        shelf: shelf
    }
}
