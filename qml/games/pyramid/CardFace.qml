pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// The front of a card, or a minion, at any size.
Item {
    id: root

    required property var face
    property int attack: face.attack
    property int health: face.health
    property bool showsCost: true
    // A shield that is used up is no longer shown.
    property var keywords: face.keywords
    property alias rim: picture.rim
    readonly property Lore lore: Lore {}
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

        Rectangle {
            id: foot

            anchors.bottom: parent.bottom
            width: parent.width
            height: Math.round(title.height + 0.9 * root.gem + root.inset - picture.thickness)
            color: Theme.cardFace

            Label {
                id: title

                x: Math.ceil(0.02 * root.measure)
                width: parent.width - 2 * x
                height: Math.round(1.3 * font.pixelSize)
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: Text.AlignVCenter
                font.pixelSize: Math.max(1, Math.min(0.21 * root.measure, 0.08 * root.measure + Theme.unit))
                font.weight: Font.Bold
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 1
                wrapMode: Text.NoWrap
                elide: Text.ElideNone
                text: root.lore.title(root.face.name)

                Accessible.ignored: true
            }
        }
    }

    Repeater {
        model: root.keywords.length

        Disc {
            id: badge

            required property int index

            centre: Qt.point(root.width - picture.thickness - radius, picture.thickness + (2 * index + 1) * radius)
            diameter: 0.82 * root.gem
            color: Theme.powerCore

            Glyph {
                anchors.centerIn: parent
                name: root.keywords[badge.index] ?? ""
                size: 0.68 * badge.width
                weight: 3.2
                color: Theme.powerMark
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
        name: "attack"
        size: root.gem
        figure: root.attack
        change: root.attack - root.face.attack
    }

    Gem {
        x: root.width - size - root.inset
        y: root.height - size - root.inset
        name: "health"
        size: root.gem
        figure: root.health
        change: root.health - root.face.health
    }
}
