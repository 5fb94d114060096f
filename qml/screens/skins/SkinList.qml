pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The skins to choose from, each with a preview. One that has code is used only after a question.
Column {
    id: root

    readonly property SkinModel skins: App.skin
    readonly property var all: Array.from(skins.available)
    readonly property int columns: Theme.cramped ? 1 : 3
    // One that has just been copied into the folder shows when the player comes back.
    readonly property bool isLookedAt: Window.active

    spacing: Theme.tight
    onIsLookedAtChanged: {
        if (isLookedAt && !question.open)
            skins.look();
    }
    Component.onCompleted: skins.look()

    Caption {
        x: Theme.unit
        text: qsTr("Skin")
    }

    Grid {
        columns: root.columns
        spacing: Theme.unit

        Repeater {
            model: root.all.length

            SkinCard {
                required property int index

                width: Math.floor((root.width + Theme.unit) / root.columns - Theme.unit)
                skin: root.all[index] ?? root.all[0]
                chosen: skin.id === root.skins.chosen && !skin.asks
                onClicked: {
                    if (skin.asks) {
                        question.skin = skin;
                        question.ask();
                    } else {
                        root.skins.choose(skin.id);
                    }
                }
            }
        }
    }

    Repeater {
        model: root.all.filter(skin => skin.problem !== "").map(skin => Words.fill(qsTr("%1: %2"), [skin.name, skin.problem]))

        Complaint {
            required property string modelData

            width: root.width
            text: modelData
        }
    }

    Button {
        width: root.width
        quiet: true
        glyph: Icons.folder
        text: qsTr("Open the skins folder")
        onClicked: Qt.openUrlExternally(root.skins.folder())
    }

    Item {
        Question {
            id: question

            property var skin: ({})

            title: qsTr("Run this skin's code?")
            detail: Words.fill(qsTr("“%1” holds a program, which can read your files and use the network. Use it only if you trust whoever made it."), [skin.name ?? ""])
            yes: qsTr("Use it")
            onAccepted: root.skins.choose(skin.id)
        }
    }
}
