pragma Singleton
import QtQuick
import Conquer

// Every colour, size and duration in the app. Colours, fonts and outlines come from skin.json.
QtObject {
    id: theme

    property bool dark: App.dark
    // The game whose world is showing, or nothing for the menus'.
    property string world
    readonly property var tokens: tokensOf(world)
    // How many views want the middle of a dark sky lit. They keep their words off it.
    property int lamps: 0
    // Nothing travels across the screen, and nothing loops.
    property bool still: App.preferences.reduceMotion
    // Decoration rests when nobody is there, so that a still screen costs no battery.
    readonly property bool lively: App.lively && !still
    // False for the first frame, which shows the controls without waiting for the decoration.
    property bool decorated: true
    // The size of the window, from which large screens get larger sizes and small ones tighter.
    property size canvas: Qt.size(390, 844)
    // The system's font size, from 1 to 2.
    property real textScale: App.device.textScale
    readonly property bool enlarged: textScale > 1
    readonly property real windowZoom: Math.max(1, Math.floor(8 * Math.min(canvas.width / 560, canvas.height / 700)) / 8)
    // Larger text enlarges everything, until the window holds no more than a small phone does.
    readonly property real largestZoom: canvas.width > 1.2 * canvas.height ? Math.min(canvas.width / 720, canvas.height / 390) : Math.min(canvas.width / 320, canvas.height / 568)
    readonly property real zoom: Math.max(windowZoom, Math.floor(8 * Math.min(windowZoom * textScale, largestZoom)) / 8)
    readonly property bool compact: canvas.height < 660 * zoom || canvas.width < 350 * zoom
    // From there on only the text grows. This is by how much it has outgrown all else.
    readonly property real growth: Math.max(1, bodySize / boardBodySize)
    // What is usually side by side has to be stacked.
    readonly property bool cramped: growth > 1.3

    // Colours, which docs/skins.md explains

    readonly property color panel: tokens.panel
    readonly property color surface: tokens.surface
    readonly property color well: tokens.well
    readonly property color field: tokens.field
    readonly property color line: tokens.line
    readonly property color scrim: tokens.scrim
    readonly property color hover: tokens.hover
    readonly property color text: tokens.text
    readonly property color quietText: tokens.quietText
    readonly property color good: tokens.good
    readonly property color gold: tokens.gold
    readonly property color bad: tokens.bad
    readonly property color ice: tokens.ice
    readonly property color dust: tokens.dust
    readonly property color accent: tokens.accent
    readonly property color accentText: tokens.accentText
    readonly property color focusRing: tokens.focusRing
    readonly property color frozenWash: tokens.frozenWash
    readonly property color confusedWash: tokens.confusedWash
    readonly property color frost: tokens.frost
    readonly property color pieceMark: tokens.pieceMark
    readonly property color powerCore: tokens.powerCore
    readonly property color powerMark: tokens.powerMark
    readonly property color spark: tokens.spark
    readonly property color sparkGlow: tokens.sparkGlow
    readonly property color blast: tokens.blast
    readonly property color stone: tokens.stone
    readonly property color stoneMark: tokens.stoneMark
    readonly property color faintLine: tokens.faintLine
    readonly property color grass: tokens.grass
    readonly property color cardFace: tokens.cardFace
    readonly property color cardEdge: tokens.cardEdge
    readonly property color cardBack: tokens.cardBack
    readonly property color cardBackMark: tokens.cardBackMark
    readonly property list<color> pieces: Array.from(tokens.pieces)
    readonly property list<string> pieceShapes: Array.from(tokens.pieceShapes)
    readonly property list<color> marks: Array.from(tokens.marks)
    readonly property list<color> characters: Array.from(tokens.characters)
    // Gold, silver and bronze. `powerCore` can be read on each.
    readonly property list<color> medals: [characters[2], characters[9], characters[4]]
    // It changes with the skin, and not with the theme or the world.
    readonly property string skin: tokens.skin
    // A camera wants a QR code dark on light, whatever the skin.
    readonly property color codeInk: "#12142B"
    readonly property color codePaper: "#FFFFFF"
    readonly property color none: "transparent"
    // Laid over a colour, these shade it and light it.
    readonly property color shade: Qt.alpha(powerCore, dark ? 0.45 : 0.22)
    readonly property color light: Qt.alpha(powerMark, 0.1 * tokens.gloss)
    // The games' glyphs, in the order of the catalog.
    readonly property list<color> gameInks: [good, ice, gold, dust, bad]

    // Type

    readonly property string family: tokens.font
    readonly property string titleFamily: tokens.titleFont
    readonly property int heroSize: textSize(52, 40)
    readonly property int titleSize: textSize(34, 28)
    readonly property int headingSize: textSize(22, 22)
    readonly property int bodySize: textSize(17, 15)
    readonly property int captionSize: textSize(13, 13)
    // These keep to `zoom`, for text that is part of a board.
    readonly property int boardBodySize: (compact ? 15 : 17) * zoom
    readonly property int boardCaptionSize: 13 * zoom
    // Scores and clocks beside a board. They are large already, and only keep up with body text.
    readonly property int largeFigureSize: Math.max(bodySize, (compact ? 40 : 52) * zoom)
    readonly property int figureSize: Math.max(bodySize, (compact ? 28 : 34) * zoom)
    readonly property int smallFigureSize: Math.max(bodySize, 22 * zoom)
    readonly property int countdownSize: 96 * zoom

    // Sizes, on a grid of 8

    readonly property real unit: 8 * zoom
    readonly property real tight: unit / 2
    readonly property real gap: (compact ? 1 : 1.5) * unit
    readonly property real margin: (compact ? 1.5 : 2.5) * unit
    readonly property real radius: 2.5 * unit * tokens.roundness
    readonly property real largeRadius: 3.5 * unit * tokens.roundness
    // The padding inside a rounded box.
    readonly property real inset: 2.5 * unit
    // How far a button stands out.
    readonly property real lip: Math.round(4 * zoom * tokens.depth)
    readonly property real hairline: Math.round(1.4 * zoom)
    readonly property real stroke: Math.round(3 * zoom)
    readonly property real target: 5.5 * unit
    readonly property real buttonHeight: (compact ? 6 : 7) * unit
    // How much more height a line needs because of `growth`.
    readonly property real captionGain: Math.ceil(1.25 * (captionSize - boardCaptionSize))
    readonly property real bodyGain: Math.ceil(1.25 * (bodySize - boardBodySize))
    readonly property real smallFigureGain: Math.ceil(1.25 * (smallFigureSize - Math.floor(22 * zoom)))
    readonly property real chooserHeight: (compact ? 7 : 9) * unit + captionGain
    readonly property real iconSize: 3 * unit
    readonly property real smallIconSize: 2 * unit
    readonly property real avatarSize: (compact ? 5 : 6) * unit
    readonly property real largeAvatarSize: (compact ? 6 : 8) * unit
    readonly property real barHeight: (compact ? 0.75 : 1) * unit
    readonly property real columnWidth: 54 * unit
    readonly property real pageHeight: 88 * unit
    readonly property real panelWidth: 34 * unit
    readonly property real narrowPanelWidth: 18 * unit
    readonly property real adviceHeight: (compact ? 7 : 9) * unit
    readonly property real exampleSize: (compact ? 13 : 16) * unit
    readonly property real largestCell: 14 * unit
    // A finger this near the side of the window counts as held against it.
    readonly property real edge: 2.5 * unit
    // Whatever covers a screen reaches this far beyond it, to go under a notch and the system's bars.
    readonly property real bleed: Math.max(App.device.topInset, App.device.leftInset, App.device.rightInset, App.device.bottomInset)
    readonly property real dimmed: 0.45
    readonly property real pressedScale: 0.96

    // Durations, in milliseconds

    readonly property int feedback: still ? 0 : 120
    readonly property int transition: still ? 0 : 240
    // A piece falls one cell in this time, and further under the same gravity.
    readonly property int fall: still ? 0 : 130
    readonly property int bounce: still ? 0 : 70
    readonly property int burst: still ? 0 : 320
    readonly property int flourish: still ? 0 : 800
    // A piece that crosses the table, a blow, a card turning over, and the delay between neighbours.
    readonly property int travel: still ? 0 : 360
    readonly property int strike: still ? 0 : 200
    readonly property int flip: still ? 0 : 260
    readonly property int stagger: still ? 0 : 40
    readonly property int flicker: 80
    // For a Timer that is to run once in each frame.
    readonly property int instant: 1
    readonly property int confetti: 4200
    readonly property int longExample: 40000
    readonly property int blink: 4000
    // Times to read and to look, which reduced motion leaves alone.
    readonly property int clockStep: 100
    readonly property int beat: 380
    readonly property int longPress: 450
    readonly property int glance: 900
    readonly property int notice: 2400
    readonly property int longNotice: 7000
    // A host who has waited this long for a first guest gets advice.
    readonly property int patience: 45000

    // Titles gain no more than a heading does, or a word would not fit on a line.
    function textSize(regular: real, small: real): real {
        const usual = theme.canvas.height < 660 || theme.canvas.width < 350 ? small : regular;
        return Math.max((theme.compact ? small : regular) * theme.zoom, (usual + (theme.textScale - 1) * Math.min(usual, 22)) * theme.windowZoom);
    }

    function tokensOf(gameId: string): var {
        return App.skin.revision >= 0 ? App.skin.tokens(gameId, theme.dark) : null;
    }

    // The lip under a block of this colour. It deepens the colour, where grey would muddy it.
    function lipOf(fill: color): color {
        const deep = part => part * (0.3 + 0.5 * part / Math.max(0.01, fill.hsvValue));
        return Qt.rgba(deep(fill.r), deep(fill.g), deep(fill.b), fill.a);
    }

    // To fill with. `powerCore` can be read on each.
    function colourOf(character: int): color {
        return theme.characters[character % theme.characters.length];
    }

    // The same, as a line or a bar on one of the theme's grounds.
    function lineOf(character: int): color {
        return Qt.tint(theme.colourOf(character), Qt.alpha(theme.text, theme.dark ? 0 : 0.22));
    }
}
