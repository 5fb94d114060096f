import QtQuick
import Conquer
import ".."

// conquer --check-skin DIR: looks at the text of each scene, on the smallest phone and in a window.
Tour {
    sizes: [Qt.size(320, 568), Qt.size(1000, 700)]
    pause: Theme.flicker / 4
    onTaken: (view, result, name) => inspector.inspect(view, result.image, name)

    TextInspector {
        id: inspector

        longName: "Maximiliane"
    }
}
