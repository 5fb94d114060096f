import QtQuick
import Conquer
import "controls"

// What has gone wrong with the store. The screens make room for the one notice that stays. The
// other passes, clear of any board, and lets input through.
Item {
    id: root

    required property Archive archive
    required property ServerList servers
    readonly property real room: banner.item ? banner.height + 2 * Theme.unit : 0

    Notice {
        id: failure

        interval: Theme.longNotice
    }

    Connections {
        target: root.archive

        function onFailed(sentence: string): void {
            failure.say(sentence, Theme.gold);
        }
    }

    Connections {
        target: root.servers

        function onForgot(sentence: string): void {
            failure.say(sentence, Theme.gold);
        }
    }

    Part {
        id: banner

        x: Math.round((root.width - width) / 2)
        y: Theme.unit
        width: Math.min(root.width - 2 * Theme.unit, 2 * Theme.columnWidth)
        file: root.archive.setAside !== "" ? Qt.resolvedUrl("screens/history/SetAside.qml") : ""
        given: ({
                archive: root.archive
            })
    }

    Box {
        x: Theme.unit
        y: root.height - height - Theme.tight
        width: root.width > 1.2 * root.height ? Theme.narrowPanelWidth * Theme.growth : root.width - 2 * x
        height: words.height + Theme.unit
        visible: failure.text !== ""
        radius: Theme.unit
        color: Theme.surface

        Caption {
            id: words

            anchors.centerIn: parent
            width: parent.width - 2 * Theme.unit
            horizontalAlignment: Text.AlignHCenter
            color: failure.ink
            text: failure.text

            Accessible.role: Accessible.AlertMessage
        }
    }
}
