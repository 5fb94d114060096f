import QtQuick
import Conquer
import ".."

// Shows how far a list beside it has been scrolled.
Box {
    required property Flickable view

    y: view.y + view.visibleArea.yPosition * (view.height - height) / Math.max(0.001, 1 - view.visibleArea.heightRatio)
    width: Theme.tight
    height: Math.max(Theme.iconSize, view.visibleArea.heightRatio * view.height)
    visible: view.contentHeight > view.height
    radius: width / 2
    color: Theme.quietText
    opacity: Theme.dimmed
}
