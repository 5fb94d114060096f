import QtQuick
import ".."

// A number whose digits are all one width, so that it does not jitter as it counts.
Lettering {
    size: Theme.figureSize
    evenDigits: true

    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
