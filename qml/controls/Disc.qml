import QtQuick

// A circle, placed by its centre.
Rectangle {
    property point centre
    property real diameter

    x: centre.x - diameter / 2
    y: centre.y - diameter / 2
    width: diameter
    height: diameter
    radius: diameter / 2
}
