pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../games"

// One of the games, each with its glyph. Left and Right change it.
FocusScope {
    id: root

    required property string value
    // In one line, with "All" first.
    property bool filters: false
    // With a party first.
    property bool offersParty: false
    readonly property var entries: [...(filters ? [null] : offersParty ? [Catalog.party] : []), ...Array.from(Catalog.games)]
    readonly property var titles: entries.map(entry => entry?.title ?? qsTr("All"))
    readonly property int current: entries.findIndex(entry => (entry?.name ?? "") === value)
    // What each needs to show its title. Reading the size makes this follow it.
    readonly property var needs: titles.map(title => metrics.font.pixelSize > 0 ? Math.max(Theme.target, Math.ceil(metrics.advanceWidth(title)) + (filters ? 3 : 1) * Theme.unit) : 0)
    // Under its glyph, the longest title may shrink a little. Past that, only the chosen one shows.
    readonly property real smallest: 0.8
    readonly property bool crowded: sum(needs) - (filters ? 0 : (1 - smallest) * Math.max(...needs)) > width
    readonly property var widths: share(crowded ? needs.map((need, at) => at === current ? need : Theme.target) : needs)

    signal chosen(string value)

    function sum(figures: var): real {
        return figures.reduce((total, figure) => total + figure, 0);
    }

    // Equal shares if those are enough. If space is short, the widest gives way.
    function share(wanted: var): var {
        const most = Math.max(...wanted);
        const spare = root.width - root.sum(wanted);
        if (most * wanted.length <= root.width)
            return wanted.map(() => root.width / wanted.length);
        return wanted.map((need, at) => need + (spare >= 0 ? spare / wanted.length : at === wanted.indexOf(most) ? spare : 0));
    }

    function pick(at: int): void {
        root.chosen(root.entries[Math.max(0, Math.min(root.entries.length - 1, at))]?.name ?? "");
    }

    implicitHeight: filters ? Theme.target : Theme.chooserHeight
    activeFocusOnTab: true

    Accessible.role: Accessible.Grouping
    Accessible.name: Words.fill(qsTr("%1: %2"), [qsTr("Game"), titles[current] ?? value])
    Keys.onLeftPressed: pick(current - 1)
    Keys.onRightPressed: pick(current + 1)

    FontMetrics {
        id: metrics

        font.family: Theme.family
        font.pixelSize: root.width > 1.2 * Theme.columnWidth ? Theme.bodySize : Theme.captionSize
        font.weight: Font.DemiBold
    }

    Card {
        id: track

        anchors.fill: parent
        radius: root.filters ? height / 2 : Theme.radius
        border.color: Theme.line
        border.width: root.filters || Theme.compact ? Theme.hairline : 0

        Box {
            readonly property real inset: root.filters || !Theme.compact && root.width - root.sum(root.needs) > 4 * Theme.unit ? Theme.tight : 0
            property real place: root.current
            readonly property int from: Math.floor(place)
            readonly property real past: place - from

            x: root.sum(root.widths.slice(0, from)) + past * (root.widths[from] ?? 0) + inset
            y: inset
            width: (1 - past) * (root.widths[from] ?? 0) + past * (root.widths[from + 1] ?? 0) - 2 * inset
            height: track.height - 2 * inset
            visible: root.current >= 0
            radius: track.radius - inset
            color: Theme.text

            Behavior on place {
                NumberAnimation {
                    duration: Theme.feedback
                }
            }
        }

        FocusRing {
            focused: root.activeFocus
        }
    }

    Repeater {
        model: root.entries.length

        Pressable {
            id: option

            required property int index
            readonly property GameEntry entry: root.entries[index]
            readonly property bool isChosen: index === root.current

            x: root.sum(root.widths.slice(0, index))
            width: root.widths[index]
            height: root.height
            radius: track.radius
            activeFocusOnTab: false
            text: root.titles[index]
            onClicked: root.pick(index)

            Accessible.role: Accessible.RadioButton
            Accessible.checked: isChosen

            face: Item {
                Icon {
                    id: glyph

                    x: Math.round((parent.width - width) / 2)
                    y: Math.round((parent.height - height - (root.filters || !title.visible ? 0 : title.height + Theme.tight / 2)) / 2)
                    visible: !root.filters || !title.visible
                    size: root.filters || Theme.compact ? Theme.iconSize : Theme.iconSize + Theme.tight
                    path: option.entry?.glyph ?? ""
                    color: option.isChosen ? Theme.surface : Theme.gameInks[Array.from(Catalog.games).indexOf(option.entry) % Theme.gameInks.length] ?? Theme.gold
                }

                Label {
                    id: title

                    y: root.filters ? Math.round((parent.height - height) / 2) : glyph.y + glyph.height + Theme.tight / 2
                    width: parent.width
                    visible: !root.crowded || option.isChosen || !option.entry
                    horizontalAlignment: Text.AlignHCenter
                    color: option.isChosen ? Theme.surface : Theme.text
                    font: metrics.font
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: root.smallest * Theme.boardCaptionSize
                    wrapMode: Text.NoWrap
                    text: option.text

                    Accessible.ignored: true
                }
            }
        }
    }
}
