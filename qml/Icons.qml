pragma Singleton
import QtQuick
import Conquer

// SVG paths on a square of 24. Icon draws them.
QtObject {
    id: root

    // Lines
    readonly property string back: "M15 4 L7 12 L15 20"
    readonly property string next: "M9 5 L16 12 L9 19"
    readonly property string pause: "M8.5 5 V19 M15.5 5 V19"
    readonly property string menu: "M4 6 H20 M4 12 H20 M4 18 H20"
    readonly property string sliders: "M3 7 H12 M18 7 H21 M3 17 H6 M12 17 H21 M12 7 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0 M6 17 a3 3 0 1 0 6 0 a3 3 0 1 0 -6 0"
    readonly property string tick: "M5 12.5 L10 17.5 L19 7"
    readonly property string copy: "M9 9 H20 V20 H9 Z M5 15 H4 V4 H15 V5"
    readonly property string person: "M8 7.5 a4 4 0 1 0 8 0 a4 4 0 1 0 -8 0 M4.5 20.5 C5 13.5 19 13.5 19.5 20.5"
    readonly property string friends: "M5.5 8 a3.3 3.3 0 1 0 6.6 0 a3.3 3.3 0 1 0 -6.6 0 M2.5 20 C3 13.5 14.6 13.5 15 20 M15.8 4.9 C19.5 5.5 19.5 10.5 15.8 11.1 M18 15.3 C20 16 21.3 17.5 21.5 20"
    readonly property string bot: "M7 8 H17 Q20 8 20 11 V17 Q20 20 17 20 H7 Q4 20 4 17 V11 Q4 8 7 8 M12 8 V4 M9 13 V14.5 M15 13 V14.5"
    readonly property string wifi: "M2.5 9.5 C8 4 16 4 21.5 9.5 M6.5 13.7 C9.7 10.6 14.3 10.6 17.5 13.7 M11.5 18.3 a0.5 0.5 0 1 0 1 0 a0.5 0.5 0 1 0 -1 0"
    readonly property string bluetooth: "M6.5 7.5 L17.5 16.5 L12 21.5 V2.5 L17.5 7.5 L6.5 16.5"
    readonly property string server: "M3.5 4 H20.5 V10 H3.5 Z M3.5 14 H20.5 V20 H3.5 Z M7.5 7 H7.6 M7.5 17 H7.6"
    readonly property string key: "M3 16 a4.5 4.5 0 1 0 9 0 a4.5 4.5 0 1 0 -9 0 M10.8 12.8 L20 3.5 M16.5 7 L20 10.5"
    readonly property string split: "M8 2.5 H16 Q18.5 2.5 18.5 5 V19 Q18.5 21.5 16 21.5 H8 Q5.5 21.5 5.5 19 V5 Q5.5 2.5 8 2.5 M5.5 12 H18.5"
    readonly property string warning: "M12 3.5 L21.5 20 H2.5 Z M12 10 V13.5 M12 16.8 V16.9"
    readonly property string shield: "M12 3 L19.5 6 V11 C19.5 16 16 19.5 12 21 C8 19.5 4.5 16 4.5 11 V6 Z"
    readonly property string freeze: "M12 2.5 V21.5 M3.8 7.25 L20.2 16.75 M3.8 16.75 L20.2 7.25"
    readonly property string confuse: "M12 12 a1.6 1.6 0 0 1 3.2 0 a3.9 3.9 0 0 1 -7.8 0 a6.2 6.2 0 0 1 12.4 0 a8.4 8.4 0 0 1 -14 6.2"
    readonly property string close: "M6.5 6.5 L17.5 17.5 M17.5 6.5 L6.5 17.5"
    readonly property string bolt: "M13.5 2.5 L5 13.5 H11.5 L10.5 21.5 L19 10.5 H12.5 Z"
    readonly property string lock: "M7 10.5 H17 Q19 10.5 19 12.5 V19 Q19 21 17 21 H7 Q5 21 5 19 V12.5 Q5 10.5 7 10.5 M8 10.5 V7 a4 4 0 0 1 8 0 V10.5"
    readonly property string eye: "M2.5 12 C7 4 17 4 21.5 12 C17 20 7 20 2.5 12 M9.5 12 a2.5 2.5 0 1 0 5 0 a2.5 2.5 0 1 0 -5 0"
    readonly property string crown: "M5.5 18.5 L3.5 7.5 L8.5 11.5 L12 5 L15.5 11.5 L20.5 7.5 L18.5 18.5 Z"
    readonly property string bulb: "M9 17.5 C9 14.5 5.5 13.5 5.5 9.3 a6.5 6.5 0 0 1 13 0 C18.5 13.5 15 14.5 15 17.5 Z M10 21.2 H14"
    readonly property string undo: "M8.5 4.5 L4 9 L8.5 13.5 M4 9 H14.5 a5.3 5.3 0 0 1 0 10.6 H9"
    readonly property string pencil: "M4 20 L5 15 L16 4 L20 8 L9 19 Z"
    readonly property string history: "M3.5 12 a8.5 8.5 0 1 0 17 0 a8.5 8.5 0 1 0 -17 0 M12 7 V12 L15.5 14"
    readonly property string folder: "M3.5 18.5 V5.5 H9.5 L11.5 8 H20.5 V18.5 Z"
    readonly property string share: "M12 3.5 V14.5 M8 7.5 L12 3.5 L16 7.5 M5 13 V20 H19 V13"
    readonly property string bin: "M4.5 7 H19.5 M9.5 7 V4 H14.5 V7 M6.5 7 L7.5 20 H16.5 L17.5 7"
    readonly property string stepBack: "M17 5 L10 12 L17 19 M6 5 V19"
    readonly property string stepForward: "M7 5 L14 12 L7 19 M18 5 V19"
    readonly property string again: "M4.5 4 V9.5 H10 M4.9 9.5 A7.8 7.8 0 1 1 4.8 15"
    readonly property string redo: "M15.5 4.5 L20 9 L15.5 13.5 M20 9 H9.5 a5.3 5.3 0 0 0 0 10.6 H15"
    readonly property string plus: "M12 5 V19 M5 12 H19"
    readonly property string minus: "M5 12 H19"
    readonly property string up: "M12 20 V5 M5.5 11 L12 4.5 L18.5 11"
    readonly property string file: "M6 3 H14 L19 8 V21 H6 Z M13.5 3.5 V8.5 H18.5"
    readonly property string fetch: "M12 3.5 V14.5 M8 10.5 L12 14.5 L16 10.5 M4.5 14 V20 H19.5 V14"
    readonly property string paste: "M8.5 5 H5.5 V21 H18.5 V5 H15.5 M8.5 3 H15.5 V7 H8.5 Z"
    readonly property string bell: "M4.5 17.5 C7.5 14 5.5 4.5 12 4.5 C18.5 4.5 16.5 14 19.5 17.5 Z M10.3 20.8 H13.7"
    readonly property string screen: "M3 5 H21 V16.5 H3 Z M8.5 20.5 H15.5"
    readonly property string search: "M4 10.5 a6.5 6.5 0 1 0 13 0 a6.5 6.5 0 1 0 -13 0 M15.5 15.5 L20.5 20.5"

    // Filled shapes
    readonly property string play: "M6.5 2.5 L22 12 L6.5 21.5 Z"
    readonly property string star: "M12 0 L15.3 7.8 L23.8 8.6 L17.4 14.2 L19.3 22.5 L12 18.1 L4.7 22.5 L6.6 14.2 L0.2 8.6 L8.7 7.8 Z"

    function wayTo(game: GameModel): string {
        return game.server ? root.server : game.overBluetooth ? root.bluetooth : root.wifi;
    }
}
