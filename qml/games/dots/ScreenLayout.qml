import QtQuick

// The base of OwnScreen and SharedScreen, which lay out what surrounds the board.
Item {
    required property Board board
    required property bool wide
    // The width of the panels beside the board, when the window is wide.
    required property real panel
    // What lies below this belongs to the toasts of a room, or is outside the window.
    property real limit: height
    // The heights that it needs above and below the board, when the window is upright.
    property real above
    property real below
}
