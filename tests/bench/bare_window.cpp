// The baseline for launching: a Qt Quick Controls window with a gradient and a button.
//
//     bench-bare-window [WIDTH HEIGHT]
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv) {
    const QGuiApplication app(argc, argv);
    QQmlApplicationEngine engine;
    if (const QStringList words = QGuiApplication::arguments(); words.size() == 3) {
        engine.setInitialProperties({{"width", words[1].toInt()}, {"height", words[2].toInt()}});
    }
    engine.loadData(R"(
        import QtQuick
        import QtQuick.Controls

        ApplicationWindow {
            width: 1000
            height: 700
            visible: true
            background: Rectangle {
                gradient: Gradient {
                    GradientStop { position: 0; color: "#1C1F45" }
                    GradientStop { position: 1; color: "#7050F0" }
                }
            }
            Button { anchors.centerIn: parent; text: "Play" }
        })");
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
