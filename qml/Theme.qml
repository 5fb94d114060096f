pragma Singleton
import QtQuick
import Conquer

// Every colour, size and duration in the app. A test checks the contrast of the text colours.
QtObject {
    id: theme

    property bool dark: App.dark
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
    readonly property real windowZoom: Math.max(1, Math.floor(8 * Math.min(canvas.width / 560, canvas.height / 760)) / 8)
    // Larger text enlarges everything, until the window holds no more than a small phone does.
    readonly property real largestZoom: canvas.width > 1.2 * canvas.height ? Math.min(canvas.width / 720, canvas.height / 390) : Math.min(canvas.width / 320, canvas.height / 568)
    readonly property real zoom: Math.max(windowZoom, Math.floor(8 * Math.min(windowZoom * textScale, largestZoom)) / 8)
    readonly property bool compact: canvas.height < 660 * zoom || canvas.width < 350 * zoom
    // From there on only the text grows. This is by how much it has outgrown all else.
    readonly property real growth: Math.max(1, bodySize / boardBodySize)
    // What is usually side by side has to be stacked.
    readonly property bool cramped: growth > 1.3

    // Colours

    readonly property color backgroundTop: dark ? "#1C1F45" : "#F7F6FF"
    readonly property color backgroundBottom: dark ? "#12142B" : "#E9E9FB"
    readonly property list<color> discs: dark ? ["#1A7050F0", "#102FD6A3", "#0D4DA3FF"] : ["#147050F0", "#1A2FD6A3", "#144DA3FF"]
    readonly property color surface: dark ? "#232752" : "#FFFFFF"
    readonly property color well: dark ? "#1A1D40" : "#EEEEFA"
    readonly property color line: dark ? "#363B75" : "#CFD0EC"
    readonly property color scrim: dark ? "#FA12142B" : "#FAE9E9FB"
    readonly property color text: dark ? "#F5F6FF" : "#1C1F45"
    readonly property color quietText: dark ? "#A9AEDB" : "#555A8C"
    readonly property color accent: "#7050F0"
    readonly property color accentHover: "#6240E6"
    readonly property color accentText: "#FFFFFF"
    readonly property color focusRing: dark ? "#FFD15C" : "#1C1F45"
    readonly property color good: dark ? "#2FD6A3" : "#087052"
    readonly property color gold: dark ? "#FFD15C" : "#7D5700"
    readonly property color bad: dark ? "#FF8F8F" : "#B3202A"
    readonly property color ice: dark ? "#B5DEFF" : "#145CA8"
    readonly property color frozenWash: dark ? "#99143F85" : "#B3C9E4FF"
    readonly property color confusedWash: dark ? "#996B1230" : "#B3FFD9DC"
    // Lies over frozen pieces.
    readonly property color frost: "#594DA3FF"
    // A camera wants a QR code dark on light, whatever the theme.
    readonly property color codeInk: "#12142B"
    readonly property color codePaper: "#FFFFFF"
    readonly property color none: "transparent"
    // What is laid over a button under the pointer.
    readonly property color hover: dark ? "#14FFFFFF" : "#0F1C1F45"

    // Red, green, blue, yellow, purple, orange, cyan and white, each with a shape of its own.
    readonly property list<color> pieces: dark ? ["#FF6B6B", "#2FD6A3", "#4DA3FF", "#FFD15C", "#B48CFF", "#FF9F45", "#6FE8F5", "#F0F1FA"] : ["#FF6464", "#22C796", "#4399F7", "#F9BE2E", "#A87DFA", "#FB8B28", "#3CCFE0", "#BFC2DC"]
    readonly property list<string> pieceShapes: [Icons.triangle, Icons.square, Icons.diamond, Icons.circle, Icons.star, Icons.cross, Icons.drop, Icons.hexagon]
    // The games' glyphs, in the order of the catalog.
    readonly property list<color> gameInks: [good, ice, gold, dust, bad]
    // X and O.
    readonly property list<color> marks: [pieces[0], pieces[2]]
    readonly property color pieceMark: "#5912142B"
    readonly property color powerCore: "#12142B"
    readonly property color powerMark: "#FFFFFF"
    // Lightning, and the glow around it.
    readonly property color spark: dark ? "#E4DBFF" : "#5A35E0"
    readonly property color sparkGlow: dark ? "#667050F0" : "#407050F0"
    readonly property color blast: dark ? "#FFB454" : "#F07B12"
    readonly property color stone: dark ? "#747A9E" : "#8C90AE"
    readonly property color stoneMark: dark ? "#4C5175" : "#62668A"
    // The fine lines of a field or of empty cells.
    readonly property color faintLine: dark ? "#14A9AEDB" : "#1A555A8C"

    readonly property color cardFace: dark ? "#2A2F62" : "#FFFFFF"
    readonly property color cardEdge: dark ? "#5A60A8" : "#A9ABD6"
    readonly property color cardBack: dark ? "#363B75" : "#C9C4F2"
    readonly property color cardBackMark: dark ? "#7B5FF5" : "#7050F0"
    // It can be read as text on a card or a ground.
    readonly property color dust: dark ? "#B9A2FF" : "#5A35E0"

    // You, then the others. seatColour has more, for a crowd.
    readonly property list<color> seats: dark ? ["#FFFFFF", "#FF8AD8", "#7CF0FF", "#C8F26B"] : ["#1C1F45", "#B81482", "#005FB8", "#6B5A00"]
    readonly property color seatText: dark ? "#12142B" : "#FFFFFF"

    // Type

    readonly property string family: "Inter"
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
    readonly property real radius: 2.5 * unit
    readonly property real largeRadius: 3.5 * unit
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
    readonly property real avatarSize: (compact ? 4.5 : 5) * unit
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
    readonly property int confetti: 2600
    readonly property int drift: 40000
    readonly property int driftStep: 100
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

    // Each of the crowd's is the furthest, in OKLab, from all before it.
    function seatColour(tint: int): color {
        if (tint < theme.seats.length)
            return theme.seats[tint];
        const crowd = theme.dark ? ["#FFB066", "#B9A2FF", "#18AA35", "#2FA0BC", "#F66A5A", "#AA9541", "#54D494", "#20C9F3", "#CE6EF7", "#BBBB1B", "#DB9FA5", "#EBC1F6", "#6E97F7", "#F65AA8", "#B3E0AE", "#2BAB85", "#47F58D", "#F4CE34", "#F38A20", "#CF81B8", "#70CC33", "#A8C9FA", "#FAD1A8", "#81CFC8", "#CA8472", "#85AB2B", "#34F4CE", "#CAA772"] : ["#CD411D", "#6F18AA", "#861313", "#077E7E", "#9455BE", "#077E07", "#124912", "#741160", "#1827AA", "#06566B", "#573605", "#9B613B", "#9B3B58", "#5564E7", "#4E077E", "#1B6A42", "#620E27", "#8D358D", "#4B41AA", "#CC3361", "#30377E", "#A53709", "#4175AA", "#6E43D0", "#7E7207", "#7E4730", "#5F307E", "#511F51"];
        return Qt.color(crowd[(tint - theme.seats.length) % crowd.length]);
    }
}
