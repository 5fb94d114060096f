import QtQuick
import Conquer
import ".."

Box {
    color: Theme.surface
    radius: Theme.largeRadius
}
