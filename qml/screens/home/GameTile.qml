import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// A game on Home: a window into its world, with its art and its name.
Pressable {
    id: root

    required property GameEntry entry
    required property Navigator navigator
    // Its words are beside its art, and not under it.
    property bool featured: false
    readonly property var tokens: Theme.tokensOf(entry.name)
    readonly property real pad: Theme.compact ? Theme.unit : 1.5 * Theme.unit
    readonly property bool showsTagline: (featured ? height > (showsProgress ? 28 : 15) * Theme.unit : height > 28 * Theme.unit) && !Theme.enlarged
    readonly property bool showsProgress: featured && entry.has("Progress") && height > 17 * Theme.unit && !Theme.enlarged

    implicitHeight: Math.max((Theme.compact ? 2 : featured ? 2.9 : 2.5) * Theme.target, Theme.enlarged ? title.implicitHeight + Theme.target : 0)
    radius: (featured ? 1.2 : 1) * Theme.radius
    fill: tokens.surface
    lip: 1.5 * Theme.lip
    text: entry.title

    Accessible.description: entry.tagline

    face: Item {
        Item {
            id: view

            y: Math.floor(root.lip / 2)
            width: root.width
            height: root.height - root.lip

            Scenery {
                width: Theme.decorated ? view.width : 0
                height: view.height
                radius: root.radius
                tokens: root.tokens
                glow: Theme.dark && !root.featured ? 0.6 : 0
            }

            Box {
                id: plate

                y: view.height - height
                width: view.width
                height: root.featured ? view.height : Math.max(2 * radius, words.height + root.pad)
                radius: root.radius
                color: root.featured ? Theme.none : root.fill

                // Its upper corners are square.
                Box {
                    width: plate.width
                    height: plate.radius
                    visible: !root.featured
                    color: plate.color
                }

                Rectangle {
                    anchors.fill: parent
                    visible: root.featured && Theme.decorated
                    radius: plate.radius

                    gradient: Gradient {
                        orientation: Gradient.Horizontal

                        GradientStop {
                            position: 0.5
                            color: root.fill
                        }
                        GradientStop {
                            position: 1
                            color: Qt.alpha(root.fill, Theme.dimmed)
                        }
                    }
                }

                Column {
                    id: words

                    x: root.featured ? 1.8 * root.pad : root.pad
                    anchors.verticalCenter: parent.verticalCenter
                    width: (root.featured ? 0.52 : 1) * plate.width - x - (root.featured ? Theme.tight : x)
                    spacing: Theme.tight / 2

                    Title {
                        id: title

                        width: parent.width
                        horizontalAlignment: root.featured || root.showsTagline ? Text.AlignLeft : Text.AlignHCenter
                        color: root.tokens.text
                        font.pixelSize: root.featured ? (root.height > 28 * Theme.unit ? Theme.heroSize : Theme.titleSize) : root.showsTagline ? Theme.headingSize : Theme.bodySize
                        wrapMode: Text.NoWrap
                        text: root.text

                        Accessible.ignored: true
                    }

                    Caption {
                        width: parent.width
                        visible: root.showsTagline
                        color: root.tokens.quietText
                        font.pixelSize: root.featured && root.height > 28 * Theme.unit ? Theme.bodySize : Theme.captionSize
                        text: root.featured ? root.entry.tagline.replace("\n", " ") : root.entry.tagline

                        Accessible.ignored: true
                    }

                    Item {
                        width: parent.width
                        height: (root.height > 19 * Theme.unit ? 8.75 : 8.25) * Theme.unit
                        visible: root.showsProgress

                        Part {
                            anchors.fill: parent
                            file: root.showsProgress && Theme.decorated ? root.entry.extra("Progress") : ""
                            given: ({
                                    navigator: root.navigator
                                })
                        }
                    }
                }
            }

            Part {
                readonly property rect room: root.featured ? Qt.rect(0.54 * view.width, 0, 0.45 * view.width, view.height) : Qt.rect(0, Theme.unit, view.width, plate.y - 1.25 * Theme.unit)

                x: Math.round(room.x + (room.width - width) / 2)
                y: Math.round(room.y + Math.max(0, room.height - height) / 2)
                width: Math.max(Theme.iconSize, Math.floor(Math.min(0.88 * room.width, (root.featured ? 0.86 : 1) * room.height)))
                height: width
                file: Theme.decorated ? root.entry.part("Art") : ""
            }
        }
    }
}
