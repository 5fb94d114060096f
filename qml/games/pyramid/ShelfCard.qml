pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A card in the builder, with how many the deck has. A tap adds one, and holding enlarges it.
Item {
    id: root

    required property PyramidDeck deck
    required property Lore lore
    required property var face
    required property bool inSight
    readonly property int count: deck.counts[face.name] ?? 0
    readonly property alias picture: card

    signal enlarged(bool on)

    function add(): void {
        App.play(root.deck.add(root.face.name) ? `link-${2 * root.count}` : "refused");
    }

    function remove(): void {
        App.play(root.deck.remove(root.face.name) ? "unlink" : "refused");
    }

    height: card.height + Theme.gap + Theme.target

    Keys.onPressed: event => {
        event.accepted = event.key === Qt.Key_I;
        if (event.accepted)
            root.enlarged(true);
    }
    Keys.onReleased: event => {
        if (event.key === Qt.Key_I && !event.isAutoRepeat)
            root.enlarged(false);
    }

    Later {
        id: card

        width: root.width
        height: Math.round(1.36 * width)
        scale: area.containsPress ? Theme.pressedScale : 1
        wanted: root.inSight

        CardFace {
            visible: root.inSight
            face: root.face
            rim: root.count > 0 ? Theme.text : Theme.cardEdge
        }

        Accessible.role: Accessible.Graphic
        Accessible.name: Words.fill(qsTr("%1. In the deck: %2"), [root.lore.priced(root.lore.spoken(root.face, root.face.attack, root.face.health), root.face.cost), root.count])
    }

    MouseArea {
        id: area

        anchors.fill: card
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        pressAndHoldInterval: Theme.longPress
        onClicked: mouse => mouse.button === Qt.RightButton ? root.remove() : root.add()
        onPressAndHold: root.enlarged(true)
        onEntered: dwell.restart()
        onPressed: dwell.stop()
        onReleased: root.enlarged(false)
        onCanceled: root.enlarged(false)
        onExited: root.enlarged(false)
    }

    Timer {
        id: dwell

        interval: Theme.longPress
        onTriggered: {
            if (area.containsMouse && !area.pressed)
                root.enlarged(true);
        }
    }

    Row {
        y: card.height + Theme.tight
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Theme.tight

        Repeater {
            model: PyramidCards.limits.copies

            Box {
                required property int index

                width: Math.floor(root.width / 4)
                height: Theme.barHeight
                radius: height / 2
                color: index < root.count ? Theme.good : Theme.line
            }
        }
    }

    IconButton {
        y: root.height - height
        width: Math.floor(root.width / 2)
        glyph: Icons.minus
        ink: root.count > 0 ? Theme.text : Theme.line
        text: qsTr("Remove %1").arg(root.lore.title(root.face.name))
        onClicked: root.remove()
    }

    IconButton {
        x: root.width - width
        y: root.height - height
        width: Math.floor(root.width / 2)
        glyph: Icons.plus
        ink: root.count < PyramidCards.limits.copies ? Theme.text : Theme.line
        text: qsTr("Add %1").arg(root.lore.title(root.face.name))
        onClicked: root.add()
    }
}
