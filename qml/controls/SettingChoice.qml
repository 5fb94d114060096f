import QtQuick

// A Choice of one of the game's settings.
Choice {
    required property MatchSetup setup
    required property string key
    // The game's default.
    required property string usual

    fixed: setup.fixed
    value: setup.settings[key] ?? usual
    onChosen: value => setup.set(key, value)
}
