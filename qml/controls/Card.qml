import QtQuick
import ".."

Rectangle {
    color: Theme.surface
    radius: Theme.largeRadius
}
