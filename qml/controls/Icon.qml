import Conquer
import ".."

// Draws the `path` of one of Icons, `filled` or with lines of some `weight`.
IconImage {
    size: Theme.iconSize
    color: Theme.text
}
