import QtQuick
import ".."

// The light behind a winner. It is faint and slow to draw, so a large one has fewer pixels than it covers.
Drawing {
    layers: ["pictures/rays.svg"]
    drawnSize: Math.min(size, Theme.columnWidth / Screen.devicePixelRatio)
}
