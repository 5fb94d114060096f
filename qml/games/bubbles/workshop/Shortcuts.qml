import QtQuick
import Conquer

// The designer's keys. They rest while it is covered, as this item is then disabled.
Item {
    id: root

    required property BubblesDraft draft
    required property Desk desk

    signal tested

    Shortcut {
        sequences: ["Ctrl+Z"]
        enabled: root.enabled
        onActivated: root.draft.undo()
    }

    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        enabled: root.enabled
        onActivated: root.draft.redo()
    }

    Shortcut {
        sequences: ["Ctrl+S"]
        enabled: root.enabled
        onActivated: root.desk.save()
    }

    Shortcut {
        sequences: ["Ctrl+N"]
        enabled: root.enabled
        onActivated: root.desk.startAfresh()
    }

    Shortcut {
        sequences: ["Ctrl+O"]
        enabled: root.enabled
        onActivated: root.desk.open()
    }

    Shortcut {
        sequences: ["Ctrl+C"]
        enabled: root.enabled
        onActivated: root.desk.exchange.copy()
    }

    Shortcut {
        sequences: ["Ctrl+V"]
        enabled: root.enabled
        onActivated: root.desk.exchange.paste()
    }

    Shortcut {
        sequences: ["Ctrl+T"]
        enabled: root.enabled
        onActivated: root.tested()
    }
}
