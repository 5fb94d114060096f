import QtQuick
import ".."

// A calm ground over the scenery, for a board, a form, or whatever else has to be read.
Rectangle {
    color: Theme.panel
    radius: Theme.largeRadius
}
