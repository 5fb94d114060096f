import QtQuick
import Conquer

// conquer --screenshots DIR: writes a PNG file for each picture of a Tour.
Tour {
    required property ScreenshotFolder folder

    onTaken: (view, result, name) => {
        const failure = folder.save(`${name}.png`, result.image);
        if (failure !== "") {
            console.warn(failure);
            Qt.exit(1);
        }
    }
}
