pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"
import "home"

AppScreen {
    id: root

    property string chosen: gameId || App.preferences.recall("homeGame", "")
    readonly property GameEntry entry: Catalog.find(chosen)
    readonly property bool hasSolo: entry.minPlayers === 1
    readonly property string best: Theme.decorated && hasSolo && !entry.has("Solo") && App.best.revision >= 0 ? App.best.bestFor(entry.name, solo.settings) : ""
    readonly property real pad: Theme.compact ? 2 * Theme.unit : 3 * Theme.unit
    readonly property ContinueOffer unfinished: navigator.archive.unfinished
    // In a low window the games are inside the card, above the art.
    readonly property bool low: wide && Theme.compact
    readonly property bool offersInHeader: wide && !Theme.cramped
    readonly property bool offers: game.offer.available || unfinished.available

    onIsCurrentChanged: {
        solo.reload();
        if (isCurrent && Theme.decorated)
            looking.restart();
    }
    onEntryChanged: solo.reload()

    // A room is left just after its screen, and its match is only then free to be continued.
    Timer {
        id: looking

        interval: 0
        onTriggered: root.unfinished.look()
    }

    MatchSetup {
        id: solo

        gameId: root.entry.name
        kind: root.hasSolo ? "solo" : "shared"
    }

    ScrollArea {
        anchors.fill: parent
        wantedHeight: page.leastHeight + 2 * Theme.margin

        Item {
            id: page

            readonly property real leastHeight: Theme.enlarged ? card.y + words.height + Theme.gap + buttons.height + 2 * root.pad + (root.wide ? 0 : links.height + Theme.gap) : 0

            anchors.centerIn: parent
            width: Math.min(root.width - 2 * Theme.margin, (root.wide ? 2 : 1) * Theme.columnWidth * Theme.growth)
            height: Math.max(leastHeight, Math.min(root.height - 2 * Theme.margin, (root.wide ? 1.35 : 1.9) * Theme.columnWidth))

            Title {
                id: brand

                x: Theme.unit
                height: Math.max(Theme.target, implicitHeight)
                visible: !root.offers || offer.y > height || offer.x > x + width
                text: "Conquer"
            }

            Slot {
                id: offer

                x: root.offersInHeader ? links.x - width - Theme.gap : 0
                y: root.offersInHeader ? (brand.height - height) / 2 : Theme.compact && !root.wide ? 0 : brand.height + Theme.gap
                width: root.offersInHeader ? Math.min(0.9 * Theme.columnWidth, links.x - Theme.gap) : page.width
                height: Math.max(Theme.target + (root.wide ? 1 : 2) * Theme.unit, Theme.enlarged && !root.offersInHeader ? item?.implicitHeight ?? 0 : 0)
                focus: root.offers
                component: root.game.offer.available ? rejoin : root.unfinished.available ? resume : null
            }

            Component {
                id: rejoin

                OfferCard {
                    sentence: root.game.offer.onServer ? qsTr("Your seat on the server may be held") : qsTr("Your seat in %1's game may be held").arg(root.game.offer.host)
                    yes: qsTr("Rejoin")
                    no: qsTr("Don't rejoin")
                    onDeclined: root.game.offer.decline()
                    onAccepted: {
                        root.game.rejoin();
                        root.navigator.open("Room");
                    }
                }
            }

            Component {
                id: resume

                OfferCard {
                    readonly property var summary: root.unfinished.summary

                    sentence: Catalog.titleOf(summary.gameId) + (Catalog.find(summary.gameId).hasScores && Words.scores(summary) ? " · " + Words.scores(summary) : "") + "\n" + Words.company(summary)
                    yes: qsTr("Continue")
                    no: qsTr("Don't continue")
                    onDeclined: root.unfinished.decline()
                    onAccepted: {
                        root.unfinished.accept(root.game);
                        root.navigator.open("Room");
                    }
                }
            }

            Part {
                id: games

                x: root.low ? Theme.unit : 0
                y: (root.offers && !root.offersInHeader ? offer.y + offer.height : brand.height) + Theme.gap + x
                z: 1
                width: root.low ? words.x - 2 * x - Theme.unit : page.width
                height: Theme.chooserHeight
                file: Theme.decorated ? Qt.resolvedUrl("home/Games.qml") : ""
                given: ({
                        home: root
                    })
            }

            Card {
                id: card

                readonly property real artTop: root.low ? games.height + Theme.unit : 0

                y: games.y + (root.low ? -Theme.unit : games.height + Theme.gap)
                width: page.width
                height: page.height - y - (root.wide ? 0 : links.height + Theme.gap)

                Part {
                    readonly property real room: root.wide ? Math.min(card.height - card.artTop - 2 * root.pad, words.x - 2 * root.pad) : Math.min(card.width - 2 * root.pad, buttons.y - words.y - words.height - 2 * Theme.gap)

                    x: ((root.wide ? words.x : card.width) - width) / 2
                    y: root.wide ? (card.height + card.artTop - height) / 2 : (words.y + words.height + buttons.y - height) / 2
                    width: Math.max(Theme.target, room)
                    height: width
                    file: Theme.decorated ? root.entry.part("Art") : ""
                    visible: room >= Theme.target
                    opacity: status === Loader.Ready ? 1 : 0

                    Behavior on opacity {
                        NumberAnimation {
                            duration: Theme.transition
                        }
                    }
                }

                Column {
                    id: words

                    x: root.wide ? Math.max(card.width / 2, root.low ? 40 * Theme.unit : 0) : root.pad
                    y: root.pad
                    width: card.width - x - root.pad
                    opacity: y + height <= buttons.y ? 1 : 0
                    spacing: Theme.gap

                    Title {
                        width: parent.width
                        visible: root.wide && !Theme.compact
                        text: root.entry.title
                    }

                    Label {
                        width: parent.width
                        color: Theme.quietText
                        text: root.entry.tagline
                    }

                    Caption {
                        width: parent.width
                        visible: root.best !== ""
                        color: Theme.gold
                        font.weight: Font.DemiBold
                        text: qsTr("Best solo %1").arg(root.best)
                    }
                }

                Column {
                    id: buttons

                    x: words.x
                    y: card.height - height - root.pad
                    width: words.width
                    spacing: Theme.gap

                    Row {
                        visible: root.hasSolo
                        spacing: Theme.gap

                        Button {
                            width: buttons.width - (options.visible ? options.width + Theme.gap : 0)
                            focus: !root.offers && root.hasSolo
                            main: !root.offers
                            glyph: Icons.person
                            text: qsTr("One player")
                            onClicked: root.entry.has("Solo") ? root.navigator.open(`Page/${root.entry.name}/Solo`) : solo.launch(root.navigator)
                        }

                        IconButton {
                            id: options

                            width: Theme.buttonHeight
                            height: width
                            visible: !root.entry.has("Solo")
                            outline: Theme.line
                            glyph: Icons.sliders
                            text: qsTr("One-player options")
                            onClicked: root.navigator.open(`Setup/${root.entry.name}/solo`)
                        }
                    }

                    Button {
                        width: buttons.width
                        focus: !root.offers && !root.hasSolo
                        main: !root.offers && !root.hasSolo
                        glyph: Icons.bot
                        text: qsTr("Play a bot")
                        onClicked: root.navigator.open(`Setup/${root.entry.name}/bot`)
                    }

                    Button {
                        width: buttons.width
                        glyph: Icons.friends
                        text: qsTr("With a friend")
                        onClicked: root.navigator.open(`Nearby/${root.entry.name}`)
                    }

                    Button {
                        width: buttons.width
                        visible: root.entry.has("Workshop") || !root.hasSolo && root.entry.sharesScreen
                        quiet: root.entry.has("Workshop")
                        glyph: quiet ? Icons.pencil : Icons.split
                        text: quiet ? root.entry.workshop : qsTr("Share this screen")
                        onClicked: quiet ? root.navigator.open(`Page/${root.entry.name}/Workshop`) : solo.offer(root.navigator)
                    }
                }
            }

            Grid {
                id: links

                x: root.wide ? page.width - width : (page.width - width) / 2
                y: root.wide ? 0 : page.height - height
                columns: Theme.cramped && !root.wide ? 1 : 3
                horizontalItemAlignment: Grid.AlignHCenter
                spacing: Theme.compact ? 0 : Theme.unit

                Button {
                    quiet: true
                    text: qsTr("History")
                    onClicked: root.navigator.open("History")
                }

                Button {
                    quiet: true
                    text: qsTr("Rules")
                    onClicked: root.navigator.open(`Rules/${root.entry.name}`)
                }

                Button {
                    quiet: true
                    text: qsTr("Settings")
                    onClicked: root.navigator.open("Settings")
                }
            }
        }
    }
}
