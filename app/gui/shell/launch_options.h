// The command line of the window.
#pragma once

#include "app/store/export_file.h"
#include "net/core/link/address.h"

#include <QStringList>
#include <QVariantMap>

#include <optional>

namespace conquer::gui {

struct LaunchOptions {
    /// Help or the version: print it, and do nothing else.
    QString answer;
    QString hostGame;
    QString matchGame;
    std::optional<QString> joinAddress;
    std::optional<net::Address> publicAddress;
    QString replayFile;
    QString code;
    bool watches = false;
    QStringList interfaces;
    QString name;
    int port = -1;
    int friends = 1;
    QStringList bots;
    QVariantMap settings;
    /// The settings that are per seat, once they are settled.
    QVariantMap brought;
    std::optional<std::uint64_t> seed;
    /// In place of the system's.
    std::optional<double> textScale;
    QString dataFolder;
    QString qmlFolder;
    /// That folder is only to be checked.
    bool checksSkin = false;
    QString exportFolder;
    QString screenshotFolder;
    /// A regular expression. Empty for all.
    QString scenes;
    QString traceFile;
    bool gallery = false;
    bool force = false;
    /// About how the levels and decks in the settings were read.
    std::vector<Reason> remarks;

    store::ExportTarget exportTo(const QString& path) const { return {path, dataFolder, force}; }
};

/// A reason from either means wrong usage.
Result<LaunchOptions> parseLaunchOptions(const QStringList& arguments);
/// Looks up the levels and decks that --set names, and checks the room that is asked for. It comes
/// second, because the store needs an application.
std::optional<Reason> settleSettings(LaunchOptions& options);

} // namespace conquer::gui
