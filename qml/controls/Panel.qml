import QtQuick
import Conquer
import ".."

// A calm ground over the scenery, for a board, a form, or whatever else has to be read.
Box {
    color: Theme.panel
    radius: Theme.largeRadius
}
