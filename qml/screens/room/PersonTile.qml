pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Someone in the lobby: their character, over their name.
Item {
    id: root

    required property int attendee
    required property string name
    required property int character
    required property bool mine
    required property bool bot
    required property bool leads
    required property bool watches
    required property bool inParty
    required property int away
    required property bool lagging
    required property bool benched
    required property int wins
    // From 1, or 0 for none.
    required property int team
    required property bool removable
    // It has not just moved.
    required property bool steady
    required property real faceSize
    // The words lie on the scenery.
    required property bool plated
    // They are about to be removed, and know nothing of it yet.
    readonly property bool leaving: undoTime.running
    // A finger cannot hover, so it needs to see what a pointer finds.
    readonly property bool isTouched: App.device.inBrowser || Qt.platform.os === "android" || Qt.platform.os === "ios"

    signal removed(bool hasFocus)
    signal dressed

    component Badge: Disc {
        id: badge

        required property string glyph

        diameter: Theme.iconSize
        color: Theme.panel

        Icon {
            anchors.centerIn: parent
            path: badge.glyph
            size: 0.85 * Theme.smallIconSize
            color: Theme.quietText
        }
    }

    function standing(): string {
        if (root.leaving)
            return qsTr("Being removed");
        if (root.away > 0)
            return qsTr("Away, %1 s").arg(root.away);
        if (root.lagging)
            return qsTr("Too busy for Bluetooth");
        // The first player leads beside it, and only they are called the host.
        if (root.inParty && root.leads && root.watches)
            return root.mine ? `${qsTr("You")} · ${qsTr("Big screen")}` : qsTr("Big screen");
        return Array.from([root.mine && qsTr("You"), root.leads && qsTr("Host"), root.watches && qsTr("Watching"), root.benched && qsTr("Sits out"), root.bot && !root.plated && qsTr("Bot"), Words.team(root.team), root.wins > 0 && qsTr("%n win(s)", "", root.wins)]).filter(Boolean).join(" · ");
    }

    function keep(hasFocus: bool): void {
        undoTime.stop();
        if (hasFocus)
            removal.item.forceActiveFocus();
    }

    function react(word: string): void {
        portrait.react(Cast.moodOf(word));
    }

    implicitHeight: words.y + words.height + (plated ? Theme.gap : Theme.unit)
    Component.onCompleted: {
        if (!Theme.still)
            portrait.react("cheer");
    }

    Repeater {
        model: root.mine ? 1 : 0

        Pressable {
            width: root.width
            height: root.height
            z: root.plated ? 1 : 0
            radius: Theme.radius
            fill: root.plated ? Theme.none : Theme.surface
            outline: root.plated ? Theme.none : Theme.line
            text: qsTr("Change your character")
            onClicked: root.dressed()

            face: Item {
                Badge {
                    centre: root.plated ? Qt.point(portrait.x + 0.8 * portrait.width, 0.82 * portrait.height) : Qt.point(parent.width - 2 * Theme.unit, 2.25 * Theme.unit)
                    glyph: Icons.pencil
                }
            }
        }
    }

    Character {
        id: portrait

        x: Math.round((root.width - width) / 2)
        y: Theme.tight
        size: root.faceSize
        opacity: root.leaving ? Theme.dimmed : root.watches || root.away > 0 ? 0.7 : 1
        character: root.character
        mood: root.away > 0 ? "asleep" : root.lagging || root.leaving ? "fret" : ["calm", "cheer", "calm", "wow"][root.attendee % 4]
        alive: true
    }

    Slab {
        anchors.centerIn: words
        anchors.verticalCenterOffset: Theme.lip / 2
        width: Math.min(root.width - Theme.tight, Math.ceil(Math.max(title.contentWidth, note.contentWidth)) + 4 * Theme.unit)
        height: words.height + Theme.tight + Theme.lip
        visible: root.plated
        radius: 0.8 * Theme.radius
        ink: root.mine ? Theme.powerMark : Theme.colourOf(root.character)
    }

    Column {
        id: words

        x: Theme.tight
        y: portrait.y + portrait.height
        width: root.width - 2 * x

        Label {
            id: title

            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: root.name.length > 10 || root.faceSize <= Theme.largeAvatarSize ? Theme.captionSize : root.faceSize >= 0.9 * Theme.exampleSize ? Theme.headingSize : Theme.bodySize
            font.weight: Font.ExtraBold
            color: root.plated ? Theme.powerCore : Theme.text
            text: root.name

            FlatText {}
        }

        Caption {
            id: note

            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            color: root.plated ? Theme.powerCore : root.away > 0 || root.lagging || root.leaving ? Theme.gold : Theme.quietText
            text: root.standing()

            FlatText {}
        }
    }

    HoverHandler {
        id: hover
    }

    Timer {
        id: undoTime

        interval: 2 * Theme.notice
        onTriggered: root.removed(undo.itemAt(0)?.activeFocus ?? false)
    }

    Repeater {
        id: undo

        model: root.leaving ? 1 : 0

        Button {
            x: Math.round((root.width - width) / 2)
            y: Math.max(portrait.y, portrait.y + portrait.height - height)
            width: Math.min(implicitWidth, root.width)
            slim: true
            wraps: false
            main: true
            horizontalPadding: Theme.unit
            text: qsTr("Undo")
            onClicked: root.keep(activeFocus)

            Accessible.name: qsTr("Keep %1").arg(root.name)
        }
    }

    Later {
        id: removal

        x: root.width - width + Theme.tight
        y: -Theme.tight
        width: Theme.target
        height: Theme.target
        visible: root.removable && !root.mine && !root.leaving
        wanted: visible

        Pressable {
            text: qsTr("Remove %1").arg(root.name)
            onClicked: {
                const hasFocus = activeFocus;
                if (!root.bot) {
                    undoTime.start();
                    if (hasFocus)
                        undo.itemAt(0).forceActiveFocus();
                } else if (root.steady) {
                    root.removed(hasFocus);
                }
            }

            face: Item {
                Badge {
                    centre: Qt.point(parent.width / 2, parent.height / 2)
                    opacity: !root.plated || removal.activeFocus || hover.hovered ? 1 : root.isTouched ? Theme.dimmed : 0
                    glyph: Icons.close
                }
            }
        }
    }
}
