import QtQuick
import ".."

Label {
    font.pixelSize: Theme.headingSize
    font.weight: Font.Bold

    Accessible.role: Accessible.Heading
}
