import QtQuick
import Conquer
import "../.."

// A dot of the model. It only looks as if it falls: for input it is already in its cell. Once
// its dot has gone it hides, and comes back as a new one.
Dot {
    id: root

    required property int atColumn
    required property int atRow
    required property int entryRow
    required property int holder
    required property bool doomed
    required property bool present
    required power
    property real shownColumn: atColumn

    x: shownColumn * cell
    visible: present
    swollen: holder >= 0 || doomed
    onAtRowChanged: {
        if (present)
            fall.to(atRow);
    }
    onPresentChanged: {
        if (present)
            fall.enter(entryRow, atRow);
    }
    Component.onCompleted: fall.enter(entryRow, atRow)

    Behavior on shownColumn {
        enabled: root.present

        NumberAnimation {
            duration: Theme.transition
        }
    }

    Fall {
        id: fall

        target: root
        cell: root.cell
        fallTime: Theme.fall
        bounceTime: Theme.bounce
        bounce: 0.11
    }
}
