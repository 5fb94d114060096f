pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The ways to change a pyramid: each shape with what it would uncover, and both shuffles.
FocusScope {
    id: root

    required property PyramidHand hand
    readonly property Lore lore: Lore {}
    readonly property bool low: height < 56 * Theme.unit
    readonly property var moves: Array.from(hand.moves)

    signal closed

    function closeIf(done: bool): void {
        if (done)
            root.closed();
    }

    Accessible.role: Accessible.Dialog
    Accessible.name: heading.text

    Notice {
        id: refusal
    }

    Connections {
        target: root.hand

        function onRefused(sentence: string): void {
            refusal.say(sentence, Theme.bad);
        }
    }

    Box {
        anchors.fill: parent
        anchors.margins: -Theme.bleed
        color: Qt.alpha(Theme.scrim, 0.75)
    }

    ScrollArea {
        anchors.fill: parent
        wantedHeight: card.height

        MouseArea {
            anchors.fill: parent
            hoverEnabled: true
            onClicked: root.closed()
        }

        Card {
            id: card

            anchors.centerIn: parent
            width: Math.min(root.width - Theme.unit, (shapes.columns === 6 ? 1.7 : 1) * Theme.columnWidth * Theme.growth)
            height: page.height + 2 * Theme.gap
            radius: 2 * Theme.gap
            color: Theme.well
            border.color: Theme.line
            border.width: Theme.hairline

            MouseArea {
                anchors.fill: parent
            }

            Column {
                id: page

                x: Theme.gap
                y: Theme.gap
                width: parent.width - 2 * x
                spacing: root.low ? Theme.tight : Theme.unit

                Item {
                    width: page.width
                    height: Math.max(Theme.target, heading.height)

                    Label {
                        id: heading

                        x: Theme.unit
                        width: parent.width - Theme.target - x
                        anchors.verticalCenter: parent.verticalCenter
                        color: refusal.text ? refusal.ink : Theme.text
                        font.weight: Font.Bold
                        text: refusal.text || root.lore.priced(qsTr("Arrange"), root.hand.arrangeCost)
                    }

                    IconButton {
                        anchors.right: parent.right
                        glyph: Icons.close
                        text: qsTr("Close")
                        onClicked: root.closed()
                    }
                }

                Grid {
                    id: shapes

                    columns: root.low && root.width > 60 * Theme.unit ? 6 : 3
                    spacing: page.spacing

                    Repeater {
                        model: root.hand.shapes.length

                        Pressable {
                            id: tile

                            required property int index
                            readonly property var shape: root.hand.shapes[index]
                            readonly property bool hinted: root.hand.hint.shape === shape.shape
                            readonly property string outcome: shape.current ? qsTr("as it is") : qsTr("%1 face up").arg(shape.uncovers)
                            readonly property string label: Words.fill(qsTr("%1: %2"), [root.lore.shape(shape.shape), outcome])

                            width: Math.floor((page.width + shapes.spacing) / shapes.columns - shapes.spacing)
                            height: Math.round(Math.min(1.1 * width, shapes.columns === 6 ? width : 0.25 * root.height)) + 2 * Theme.captionGain
                            padding: Theme.tight
                            radius: Theme.gap
                            focus: root.hand.hint.shape ? hinted : index === 0
                            opacity: root.moves.some(move => move.shape === tile.shape.shape) ? 1 : Theme.dimmed
                            fill: Theme.surface
                            outline: hinted ? Theme.gold : Theme.line
                            text: hinted ? qsTr("Suggested: %1").arg(label) : label
                            onClicked: root.closeIf(root.hand.arrange(index))

                            face: Item {
                                ShapePicture {
                                    x: Theme.tight
                                    y: Theme.tight
                                    width: parent.width - Theme.unit
                                    height: name.y - Theme.unit
                                    cards: tile.shape.cards
                                }

                                Caption {
                                    id: name

                                    anchors.bottom: count.top
                                    width: parent.width
                                    anchors.horizontalCenter: parent.horizontalCenter
                                    horizontalAlignment: Text.AlignHCenter
                                    wrapMode: Text.NoWrap
                                    color: tile.hinted ? Theme.gold : Theme.text
                                    font.weight: Font.Bold
                                    text: root.lore.shape(tile.shape.shape)

                                    Accessible.ignored: true
                                }

                                Caption {
                                    id: count

                                    anchors.bottom: parent.bottom
                                    width: parent.width
                                    anchors.horizontalCenter: parent.horizontalCenter
                                    horizontalAlignment: Text.AlignHCenter
                                    wrapMode: Text.NoWrap
                                    text: tile.outcome

                                    Accessible.ignored: true
                                }
                            }
                        }
                    }
                }

                Grid {
                    id: piles

                    columns: shapes.columns / 3
                    spacing: page.spacing

                    Repeater {
                        model: ["pyramid", "deck"]

                        Pressable {
                            id: pile

                            required property string modelData
                            readonly property bool isDeck: modelData === "deck"

                            width: Math.floor((page.width + piles.spacing) / piles.columns - piles.spacing)
                            height: Math.max(Theme.target, note.height + Theme.unit)
                            horizontalPadding: Theme.gap
                            radius: Theme.gap
                            opacity: Array.from(root.hand.piles).includes(modelData) ? 1 : Theme.dimmed
                            fill: Theme.surface
                            outline: root.hand.hint.pile === modelData ? Theme.gold : Theme.line
                            text: isDeck ? qsTr("Shuffle the deck, once a match") : root.lore.priced(qsTr("Shuffle the pyramid"), PyramidCards.limits.shuffleCost)
                            onClicked: root.closeIf(root.hand.shuffle(modelData))

                            face: Item {
                                Explanation {
                                    id: note

                                    width: parent.width
                                    anchors.verticalCenter: parent.verticalCenter
                                    notes: [
                                        {
                                            glyph: pile.isDeck ? "deck" : "shuffle",
                                            title: pile.text,
                                            detail: pile.isDeck ? qsTr("You get a whole new pyramid.") : qsTr("Its cards change places.")
                                        }
                                    ]
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
