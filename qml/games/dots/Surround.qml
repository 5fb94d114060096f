import QtQuick

// What is laid out around the board.
Item {
    required property Board board
    required property bool wide
    // The width of the panels beside the board, when the window is wide.
    required property real panel
    // The heights that it needs above and below the board, when the window is upright.
    property real above
    property real below
}
