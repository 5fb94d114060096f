import Conquer
import ".."

// A figure or a word that is part of a picture, as on a card. A screen reader does not hear it, so
// what holds it has to say it. Players' own text needs a Label.
DrawnLine {
    color: Theme.text
    family: Theme.family
}
