import QtQuick
import Conquer
import ".."
import "../controls"

MenuScreen {
    id: root

    readonly property Preferences preferences: App.preferences
    readonly property var languages: App.languages

    title: qsTr("Settings")
    pairs: true
    Component.onDestruction: {
        if (!isDismissed && game?.bluetooth)
            game.bluetooth.trying = false;
    }

    // Only using the radio shows whether it works, and that should be said beside its switch.
    Binding {
        target: root.game.bluetooth
        property: "trying"
        value: true
        when: root.isCurrent && root.navigator.roomDepth() < 0 && !App.device.away
    }

    Grid {
        columns: root.twoColumns ? 2 : 1
        rowSpacing: Theme.gap
        columnSpacing: Theme.margin

        Column {
            spacing: Theme.gap

            // A room keeps the name that a player came with, and a browser asks for it on the way in.
            NameField {
                width: root.column
                visible: !App.device.inBrowser || App.game.phase === GameModel.Idle
            }

            Column {
                Slider {
                    width: root.column
                    focus: true
                    label: qsTr("Music")
                    value: root.preferences.musicVolume
                    onMoved: value => {
                        root.preferences.musicVolume = value;
                        App.previewMusic();
                    }
                }

                Slider {
                    width: root.column
                    label: qsTr("Effects")
                    value: root.preferences.effectsVolume
                    onMoved: value => {
                        root.preferences.effectsVolume = value;
                        App.play("link-3");
                    }
                }
            }

            Choice {
                width: root.column
                label: qsTr("Theme")
                values: ["dark", "light", "system"]
                names: [qsTr("Dark"), qsTr("Light"), qsTr("System")]
                value: root.preferences.theme
                onChosen: value => root.preferences.theme = value
            }

            Part {
                width: root.column
                file: App.device.inBrowser || App.skin.fixed ? "" : Qt.resolvedUrl("skins/SkinList.qml")
            }
        }

        Column {
            spacing: Theme.gap

            Choice {
                width: root.column
                label: qsTr("Language")
                values: root.languages.map(language => language.code).concat("system")
                names: root.languages.map(language => language.name).concat(qsTr("System"))
                value: root.preferences.language
                note: root.languages.filter(language => language.machine).map(language => qsTr("%1 is machine-translated.").arg(language.name)).join(" ")
                onChosen: value => root.preferences.language = value
            }

            Choice {
                width: root.column
                visible: !App.device.inBrowser
                label: qsTr("Keep replays")
                values: ["always", "ask", "never"]
                names: [qsTr("Always"), qsTr("Ask"), qsTr("Never")]
                value: root.preferences.keeping
                onChosen: value => root.preferences.keeping = value
            }

            Column {
                Toggle {
                    width: root.column
                    visible: !App.device.inBrowser
                    text: qsTr("Play over Bluetooth")
                    isOn: root.game.bluetooth.on
                    onClicked: root.game.bluetooth.on = !isOn
                }

                RadioTrouble {
                    width: root.column
                    game: root.game
                }

                Toggle {
                    width: root.column
                    visible: App.device.haptic
                    text: qsTr("Vibration")
                    isOn: root.preferences.haptics
                    onClicked: {
                        root.preferences.haptics = !isOn;
                        App.knock(DeviceModel.Medium);
                    }
                }

                Toggle {
                    width: root.column
                    text: qsTr("Reduce motion")
                    isOn: root.preferences.reduceMotion
                    onClicked: root.preferences.reduceMotion = !isOn
                }

                Toggle {
                    width: root.column
                    text: qsTr("Whole aiming guide in Bubbles")
                    isOn: root.preferences.wholeGuide
                    onClicked: root.preferences.wholeGuide = !isOn
                }

                Toggle {
                    width: root.column
                    visible: Qt.platform.os !== "android" && Qt.platform.os !== "ios" && !App.device.inBrowser
                    text: qsTr("Full screen")
                    isOn: App.fullScreen
                    onClicked: App.fullScreen = !isOn
                }

                Toggle {
                    width: root.column
                    text: qsTr("Show performance")
                    isOn: App.metering
                    onClicked: App.metering = !isOn
                }
            }

            Row {
                leftPadding: Theme.unit
                spacing: Theme.gap

                Drawing {
                    id: logo

                    size: Theme.target
                    layers: ["pictures/logo.svg"]
                }

                Caption {
                    width: root.column - x
                    y: Math.max(0, Math.round((logo.height - height) / 2))
                    text: qsTr("Conquer %1 is free software. No account, no internet, no ads.").arg(Qt.application.version)
                }
            }
        }
    }
}
