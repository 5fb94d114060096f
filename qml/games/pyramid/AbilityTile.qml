import QtQuick
import Conquer
import "../.."
import "../../controls"

// One of the champion's two abilities, with its cost.
Spot {
    id: root

    required property rect box
    required property PyramidHand hand
    required property int index
    readonly property Lore lore: Lore {}
    readonly property var champion: hand.duel.nearSide.champion
    readonly property var ability: champion.abilities[index]
    readonly property bool available: Array.from(hand.moves).some(move => move.ability === root.index)
    readonly property bool picked: hand.ability === index
    readonly property color ink: picked ? Theme.surface : available ? Theme.text : Theme.quietText

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    radius: Theme.gap
    hinted: hand.hint.ability === index && !picked
    label: lore.priced(lore.title(ability.name), ability.cost)
    subject: ({
            champion: champion
        })

    Accessible.description: lore.effect(ability)
    Accessible.selected: picked

    Box {
        anchors.fill: parent
        radius: root.radius
        color: root.picked ? Theme.text : root.available ? Theme.surface : Theme.panel
        border.color: root.available ? Theme.good : Theme.line
        border.width: Theme.hairline
    }

    Gem {
        id: cost

        x: Math.round(0.09 * root.width)
        anchors.verticalCenter: parent.verticalCenter
        name: "dust"
        size: Theme.iconSize
        figure: root.ability.cost
    }

    Column {
        x: cost.x + cost.width + Theme.tight / 2
        width: root.width - x - Theme.tight
        anchors.verticalCenter: parent.verticalCenter

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            height: Theme.smallIconSize + Theme.hairline

            IconFigure {
                glyph: root.ability.effect
                ink: root.available && !root.picked ? Theme.gold : root.ink
                color: ink
                size: Theme.boardBodySize
                text: root.ability.amount > 0 ? root.ability.amount : ""
            }
        }

        Caption {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            color: root.ink
            font.pixelSize: Math.min(Theme.captionSize, Math.max(Theme.boardCaptionSize, 0.38 * root.height))
            font.weight: Font.DemiBold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 0.6 * Theme.boardCaptionSize
            wrapMode: Text.NoWrap
            text: root.lore.title(root.ability.name)

            Accessible.ignored: true
        }
    }
}
