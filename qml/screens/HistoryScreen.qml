pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"
import "history"

// Past matches and records. They are side by side in a wide window, and otherwise take turns.
AppScreen {
    id: root

    property string tab: variant === "records" ? "records" : "matches"
    readonly property real column: wide && stored.problem === "" ? Math.round(0.56 * page.width) : page.width

    function openFile(file: url): void {
        root.navigator.archive.file = file;
        root.navigator.open("Replay");
    }

    HistoryModel {
        id: stored

        archive: root.navigator.archive
        onRefused: sentence => trouble.say(sentence, Theme.bad)
    }

    Timer {
        id: undoTime

        interval: Theme.longNotice
        // Whoever has found the button with the keys is not hurried.
        running: stored.canUndo && !offer.activeFocus
        onTriggered: stored.settle()
    }

    Connections {
        target: stored

        function onRowsRemoved(): void {
            if (undoTime.running)
                undoTime.restart();
        }
    }

    Notice {
        id: trouble

        interval: Theme.longNotice
    }

    Shortcut {
        sequence: "Ctrl+Z"
        enabled: root.isCurrent
        onActivated: stored.undo()
    }

    FilePrompt {
        id: picker

        kind: qsTr("Conquer replays")
        suffixes: ["conquer"]
        openTitle: qsTr("Open a replay file")
        onChosen: file => root.openFile(file)
        onFailed: sentence => trouble.say(sentence, Theme.bad)
    }

    ClearPrompt {
        id: clearing

        history: stored
    }

    // The gallery's way to the prompt, which has to wait until the screen is in its place.
    Timer {
        interval: 0
        running: root.variant === "clear"
        onTriggered: clearing.ask()
    }

    Item {
        id: page

        x: Math.round((root.width - width) / 2)
        width: Math.min(root.width, (root.wide ? 2.2 : 1.15) * Theme.columnWidth + 2 * Theme.margin)
        height: root.height

        BackButton {
            id: back

            onClicked: root.goBack()
        }

        Heading {
            id: heading

            x: back.x + back.width + Theme.tight
            width: Math.min(implicitWidth, open.x - x)
            anchors.verticalCenter: back.verticalCenter
            wrapMode: Text.NoWrap
            text: qsTr("History")
        }

        IconButton {
            id: open

            x: page.width - width - Theme.margin
            y: back.y
            outline: Theme.line
            glyph: Icons.folder
            text: qsTr("Open a replay file")
            onClicked: picker.ask("")
        }

        GameChoice {
            id: filter

            x: root.wide ? open.x - width - Theme.margin : Theme.margin
            y: root.wide ? back.y : back.y + back.height + Theme.gap
            width: root.wide ? Math.min(1.15 * Theme.columnWidth, open.x - heading.x - heading.width - 2 * Theme.margin) : page.width - 2 * Theme.margin
            focus: true
            filters: true
            value: stored.gameId
            onChosen: value => stored.gameId = value
        }

        Choice {
            id: tabs

            x: filter.x
            y: filter.y + filter.height + Theme.unit
            width: filter.width
            visible: !root.wide
            captioned: false
            label: qsTr("Show")
            values: ["matches", "records"]
            names: [qsTr("Matches"), qsTr("Records")]
            value: root.tab
            onChosen: value => root.tab = value
        }

        Item {
            id: matches

            y: (root.wide ? filter.y + filter.height : tabs.y + tabs.height) + Theme.tight
            width: root.column
            height: page.height - y
            visible: root.wide || root.tab === "matches" || stored.problem !== ""

            MatchList {
                id: list

                width: parent.width
                height: storage.visible ? storage.y : parent.height
                history: stored
                onOpened: (gameId, matchId) => root.navigator.open(gameId === Catalog.party.name ? `PastParty//${matchId}` : `Replay/${gameId}/${matchId}`)
            }

            Panel {
                anchors.fill: storage
                visible: storage.visible
            }

            Storage {
                id: storage

                x: Theme.margin
                y: parent.height - height - Theme.unit
                width: parent.width - 2 * x
                visible: list.count > 0
                history: stored
                onClearWanted: clearing.ask()
            }

            FocusScope {
                anchors.fill: parent
                visible: stored.loaded && list.count === 0

                ScrollArea {
                    anchors.fill: parent
                    wantedHeight: blank.height

                    Blank {
                        id: blank

                        readonly property bool failed: stored.problem !== ""
                        readonly property bool blocked: stored.obstacle !== "" && App.preferences.keeping !== "never"

                        x: Theme.margin
                        y: Math.round(0.4 * (parent.height - height))
                        width: parent.width - 2 * x
                        troubled: failed || blocked
                        title: failed ? qsTr("Your history can't be read") : blocked ? qsTr("Matches can't be kept") : qsTr("No matches yet")
                        detail: failed ? stored.problem : blocked ? stored.obstacle : App.preferences.keeping === "never" ? qsTr("To keep your matches, change “Keep replays” in Settings.") : qsTr("Play one, and you can watch it again here.")
                        action: failed || blocked ? qsTr("Try again") : ""
                        onActed: stored.reload()
                    }
                }
            }
        }

        Records {
            x: root.wide ? root.column - Theme.margin : 0
            y: matches.y
            width: page.width - x
            height: matches.height
            visible: (root.wide || root.tab === "records") && stored.problem === ""
            history: stored
        }

        FocusScope {
            id: offer

            x: Theme.margin
            y: page.height - height - Theme.margin
            width: root.column - 2 * x
            height: bar.height

            Snackbar {
                id: bar

                width: parent.width
                ink: trouble.text ? trouble.ink : Theme.text
                sentence: trouble.text || (stored.canUndo ? qsTr("Match deleted") : list.count > 0 ? stored.obstacle : "")
                action: stored.canUndo ? qsTr("Undo") : ""
                onActed: {
                    filter.forceActiveFocus();
                    stored.undo();
                }
            }
        }
    }
}
