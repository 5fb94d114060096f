#include "app/gui/shell/skin_check.h"

#include "app/audio/wav.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/skin/contrast.h"
#include "app/gui/skin/stray_files.h"
#include "net/core/wire/isolation.h"

#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>

#include <cstdio>

namespace conquer::gui {
namespace {

void printLine(const QString& line) {
    std::printf("%s\n", qUtf8Printable(net::plainLine(line)));
    std::fflush(stdout);
}

QStringList faultsInSounds(const SkinModel& model) {
    QStringList faults;
    const QDir folder(model.soundFolder());
    for (const QString& name : folder.entryList({"*.wav"}, QDir::Files)) {
        if (const audio::SoundOrFault read = audio::readWav(folder.filePath(name));
            const auto* fault = std::get_if<QString>(&read)) {
            faults.append("sounds/" + name + ": " + *fault);
        }
    }
    for (const QString& world : worldNames()) {
        for (const bool dark : {true, false}) {
            const QString file = model.tokens(world, dark)["music"].toString() + ".wav";
            if (!folder.exists(file) && !QFile::exists(":/sounds/" + file)) {
                faults.append(
                    QStringLiteral("%1:%2: music: There is no sounds/%3.")
                        .arg(tokenFileName,
                             QString::number(model.skin().tokenFile().lineOf("music", world, dark)),
                             file));
            }
        }
    }
    faults.removeDuplicates();
    return faults;
}

/// Opens the gallery's scenes, in which anything that is wrong is a QML warning. Gives their
/// number.
qsizetype tourScenes(App& app, const QString& scenes) {
    MainWindow window(app, QStringLiteral("gallery/Check.qml"), {{"only", scenes}});
    QSet<QString> told;
    const auto tell = [&](const QString& error) {
        // One label is seen in many scenes, and with many words.
        static const QRegularExpression particulars(QStringLiteral("“.*”|(?<=contrast| short).*"));
        if (const QString kind = QString(error).remove(particulars); !told.contains(kind)) {
            told.insert(kind);
            printLine(error);
        }
    };
    std::ranges::for_each(window.errors(), tell);
    if (!told.isEmpty()) {
        return told.size();
    }
    window.takeWarnings(tell);
    window.setVisible(true);
    const int status = QGuiApplication::exec();
    return std::max<qsizetype>(status != 0 ? 1 : 0, told.size());
}

} // namespace

int checkSkin(App& app, const QString& scenes) {
    const SkinModel& model = *app.skin();
    const StrayFiles stray = strayFilesIn(model.skin(), model.skinFolder());
    const QStringList faults =
        model.problems() + stray.faults + poorContrastsIn(model.skin()) + faultsInSounds(model);
    std::ranges::for_each(faults, printLine);
    QStringList notes = stray.notes;
    model.skin().forGuests(notes);
    for (const QString& note : std::as_const(notes)) {
        printLine("Note: " + note);
    }
    if (faults.isEmpty()) {
        std::fputs("The tokens, pictures and sounds are fine. Opening the screens…\n", stderr);
    }
    // A bad token would show again in nearly every scene.
    const qsizetype count = faults.isEmpty() ? tourScenes(app, scenes) : faults.size();
    printLine(count == 0   ? QStringLiteral("Nothing is wrong with this skin.")
              : count == 1 ? QStringLiteral("1 problem.")
                           : QStringLiteral("%1 problems.").arg(count));
    return count == 0 ? 0 : 1;
}

} // namespace conquer::gui
