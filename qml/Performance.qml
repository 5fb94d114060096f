import QtQuick
import Conquer
import "controls"

// What F3 shows: how fast the window draws, and how the network does. It lets input through.
Box {
    id: root

    required property GameModel game

    function decimal(figure: real): string {
        return figure.toLocaleString(Words.locale, "f", 1);
    }

    function rate(bytes: int): string {
        return bytes < 1000 ? qsTr("%1 B/s").arg(bytes) : qsTr("%1 kB/s").arg(root.decimal(bytes / 1000));
    }

    width: Math.min(24 * Theme.unit * Theme.growth, Theme.canvas.width - 2 * Theme.unit)
    height: rows.height + 2 * rows.y
    radius: Theme.gap
    color: Theme.scrim
    border.color: Theme.line
    border.width: Theme.hairline

    component Reading: Caption {
        id: reading

        required property string figure

        width: parent.width
        rightPadding: value.width + Theme.tight
        wrapMode: Text.NoWrap

        Accessible.name: Words.fill(qsTr("%1: %2"), [text, figure])

        Caption {
            id: value

            anchors.right: parent.right
            color: Theme.text
            font.weight: Font.DemiBold
            text: reading.figure

            Accessible.ignored: true
        }
    }

    Meter {
        id: meter

        window: root.Window.window
    }

    Column {
        id: rows

        x: Theme.unit
        y: Theme.unit
        width: root.width - 2 * x

        Reading {
            text: qsTr("Frames a second")
            figure: meter.framesPerSecond
        }

        Reading {
            text: qsTr("Frame time")
            figure: qsTr("%1 ms").arg(root.decimal(meter.frameTime))
        }

        Reading {
            text: qsTr("Worst frame")
            figure: qsTr("%1 ms").arg(root.decimal(meter.worstFrameTime))
        }

        Reading {
            text: qsTr("Round trip")
            figure: root.game.latency < 0 || root.game.phase === GameModel.Idle ? "–" : qsTr("%1 ms").arg(root.game.latency)
        }

        Reading {
            text: qsTr("Packet loss")
            figure: meter.loss < 0 ? "–" : root.decimal(meter.loss) + "%"
        }

        Reading {
            text: qsTr("Received")
            figure: root.rate(meter.received)
        }

        Reading {
            text: qsTr("Sent")
            figure: root.rate(meter.sent)
        }
    }
}
