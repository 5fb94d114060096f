import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player's status panel: their champion, name, health, dust and deck, and whether it is their
// turn.
Spot {
    id: root

    required property PyramidModel duel
    required property PyramidSide side
    required property rect box
    readonly property PlayerModel player: duel.game.players[side.seat] ?? null
    readonly property color ink: Theme.lineOf(player?.character ?? 0)
    readonly property bool isUp: duel.turn === side.seat
    // The match's own clock shows only when it will run out first, and is then the one that counts.
    readonly property bool isTimed: isUp && duel.secondsLeft >= 0 && !duel.game.clock.running
    readonly property string name: Words.nameOf(player, duel.game)
    readonly property string champion: side.champion.name
    readonly property real figure: Math.round(Math.min(0.44 * height, (width - indent) / 7.4))
    readonly property int wordsSize: Math.max(Theme.boardCaptionSize, Math.min(Theme.captionSize, title.height / 1.25))
    readonly property real indent: 1.3 * height + Theme.tight
    // Only the bonus for going second lifts dust above its maximum.
    readonly property int bonus: side.dust - side.fullDust
    property real flinch: 0

    function suffer(): void {
        flinching.restart();
        face.react("dizzy");
    }

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    radius: portrait.radius
    label: Words.fill(qsTr("%1, with %2: health %3, dust %4 of %5, %6 in the deck"), [name, champion, side.health, side.dust, side.fullDust, side.deckSize])
    subject: ({
            champion: side.champion
        })

    NumberAnimation {
        id: flinching

        target: root
        property: "flinch"
        from: 1
        to: 0
        duration: Theme.burst
    }

    Panel {
        anchors.fill: parent
        anchors.margins: -Theme.tight / 2
        radius: root.radius
    }

    Picture {
        id: portrait

        x: 0.12 * width * root.flinch * Math.sin(5 * Math.PI * root.flinch)
        width: root.height
        height: root.height
        name: root.champion
        rim: root.flinch > 0 ? Theme.pieces[0] : root.isUp ? root.ink : Theme.line
    }

    Character {
        id: face

        x: Math.round(0.6 * root.height)
        y: root.height - height + Theme.hairline
        size: 0.76 * root.height
        character: root.player?.character ?? 0
        mood: 4 * root.side.health <= root.side.fullHealth ? "fret" : root.isUp ? "fierce" : "calm"
    }

    Caption {
        id: title

        x: root.indent
        width: Math.min(implicitWidth, root.width - x - (root.isTimed ? clock.width + Theme.unit : 0))
        height: Math.round(0.38 * root.height + Theme.captionGain / 4)
        verticalAlignment: Text.AlignVCenter
        color: root.isUp ? Theme.text : Theme.quietText
        font.pixelSize: root.wordsSize
        font.weight: Font.DemiBold
        wrapMode: Text.NoWrap
        text: root.name

        Accessible.ignored: true
    }

    TextMetrics {
        id: reason

        font.family: Theme.family
        font.pixelSize: Theme.boardCaptionSize
        font.weight: Font.DemiBold
        text: qsTr("+%1 for going second").arg(root.bonus)
    }

    Caption {
        id: extra

        x: title.x + title.width + Theme.unit
        width: root.width - x - (root.isTimed ? clock.width + Theme.unit : 0)
        height: title.height
        visible: root.bonus > 0 && width > 0.75 * reason.advanceWidth
        verticalAlignment: Text.AlignVCenter
        color: Theme.dust
        fontSizeMode: Theme.enlarged ? Text.Fit : Text.HorizontalFit
        minimumPixelSize: 0.7 * Theme.boardCaptionSize
        wrapMode: Text.NoWrap
        text: reason.text
    }

    Caption {
        x: extra.x
        anchors.baseline: title.baseline
        visible: !extra.visible && x + width < root.width - (root.isTimed ? clock.width + Theme.unit : 0)
        font.pixelSize: root.wordsSize
        font.weight: Font.Normal
        text: root.champion

        Accessible.ignored: true
    }

    Figure {
        id: clock

        x: root.width - width
        anchors.verticalCenter: title.verticalCenter
        visible: root.isTimed
        size: root.wordsSize
        color: root.duel.secondsLeft > 10 ? Theme.text : Theme.bad
        text: Words.clock(1000 * Math.max(0, root.duel.secondsLeft))

        Accessible.name: qsTr("Time left: %1").arg(text)
    }

    Row {
        x: root.indent
        y: title.height
        height: Math.round(0.48 * root.height)
        spacing: Math.round(0.45 * root.figure)

        IconFigure {
            glyph: "health"
            ink: Theme.pieces[0]
            size: root.figure
            text: root.side.health
        }

        IconFigure {
            glyph: "dust"
            ink: Theme.dust
            size: 0.8 * root.figure
            text: `${root.side.dust}/${root.side.fullDust}`
        }

        IconFigure {
            glyph: "deck"
            ink: Theme.quietText
            color: Theme.quietText
            size: 0.7 * root.figure
            text: root.side.deckSize
        }
    }

    Bar {
        x: root.indent
        y: root.height - height
        width: Math.min(root.width - x, 3 * root.height)
        height: 2 * Math.round(0.045 * root.height)
        ink: 4 * root.side.health > root.side.fullHealth ? root.ink : Theme.bad
        share: root.side.health / Math.max(1, root.side.fullHealth)
    }
}
