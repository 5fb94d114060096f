pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The front of a card, or a minion, at any size. A spell has its power where a minion has its figures.
Item {
    id: root

    required property var face
    property int attack: face.attack
    property int health: face.health
    property bool showsCost: true
    // A shield that is used up is no longer shown.
    property var keywords: face.keywords
    property alias rim: picture.rim
    // A minion on the table has used its power.
    readonly property var badges: Array.from(keywords).concat(face.effect && !face.spell && showsCost ? [face.effect] : [])
    readonly property real radius: picture.radius
    readonly property real measure: Math.max(1, Math.min(width, height / 1.2))
    readonly property real inset: Math.round(Math.max(0.03 * measure, picture.thickness + 0.04 * measure - Theme.stroke))
    // Small cards give more of their room to the figures.
    readonly property real gem: Math.round(Math.min(0.4 * measure, 0.2 * measure + 1.25 * Theme.unit))

    Picture {
        id: picture

        anchors.fill: parent
        name: root.face.name
        radius: Math.round(Math.min(0.14 * root.measure, 1.25 * Theme.unit))
        share: Math.max(0, 1 - foot.height / Math.max(1, height - 2 * thickness))

        Box {
            id: foot

            anchors.bottom: parent.bottom
            width: parent.width
            height: Math.round(title.height + 0.9 * root.gem + root.inset - picture.thickness)
            color: Theme.cardFace

            Lettering {
                id: title

                x: Math.ceil(0.02 * root.measure)
                width: parent.width - 2 * x
                height: Math.round(1.3 * size)
                size: Math.min(0.21 * root.measure, 0.08 * root.measure + Theme.unit)
                weight: Font.Bold
                text: qsTranslate("Cards", root.face.name)
            }
        }
    }

    Repeater {
        model: root.badges.length

        Disc {
            id: badge

            required property int index
            readonly property bool isPower: index >= root.keywords.length

            centre: Qt.point(root.width - picture.thickness - radius, picture.thickness + (2 * index + 1) * radius)
            diameter: 0.82 * root.gem
            color: isPower ? Theme.pieces[3] : Theme.powerCore

            Glyph {
                anchors.centerIn: parent
                name: root.badges[badge.index] ?? ""
                size: 0.68 * badge.width
                weight: 3.2
                color: badge.isPower ? Theme.powerCore : Theme.powerMark
            }
        }
    }

    Repeater {
        model: root.face.spell ? 1 : 0

        Box {
            x: root.inset
            y: root.height - height - x
            width: root.width - 2 * x
            height: Math.round(0.88 * root.gem)
            radius: height / 2
            color: Theme.pieces[3]

            Row {
                anchors.centerIn: parent
                spacing: 0.1 * root.gem

                Glyph {
                    anchors.verticalCenter: parent.verticalCenter
                    name: root.face.effect
                    size: 0.62 * root.gem
                    weight: 3.2
                    color: Theme.powerCore
                }

                Lettering {
                    color: Theme.powerCore
                    size: 0.68 * root.gem
                    text: root.face.amount
                }
            }
        }
    }

    Gem {
        x: -0.08 * size
        y: x
        visible: root.showsCost
        name: "dust"
        size: 1.08 * root.gem
        figure: root.face.cost
    }

    Gem {
        x: root.inset
        y: root.height - size - x
        visible: !root.face.spell
        name: "attack"
        size: root.gem
        figure: root.attack
        change: root.attack - root.face.attack
    }

    Gem {
        x: root.width - size - root.inset
        y: root.height - size - root.inset
        visible: !root.face.spell
        name: "health"
        size: root.gem
        figure: root.health
        change: root.health - root.face.health
    }
}
