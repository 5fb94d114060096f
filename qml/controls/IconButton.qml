import QtQuick
import ".."

// A round button. Its `text` is for screen readers.
Pressable {
    id: root

    required property string glyph
    property color ink: Theme.text

    face: Icon {
        path: root.glyph
        color: root.ink
    }
}
