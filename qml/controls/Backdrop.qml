import QtQuick
import ".."

// The world behind everything. The first frame goes without it.
Scenery {
    visible: Theme.decorated
    glow: Theme.lamps > 0 && Theme.dark ? 0.65 : 0
}
