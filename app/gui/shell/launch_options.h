// The command line of the window.
#pragma once

#include "engine/core/reason.h"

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
    QString replayFile;
    QString code;
    bool watches = false;
    QStringList interfaces;
    QString name;
    int port = -1;
    int friends = 1;
    QStringList bots;
    QVariantMap settings;
    std::optional<std::uint64_t> seed;
    QString dataFolder;
    QString qmlFolder;
    QString exportFolder;
    QString screenshotFolder;
    bool gallery = false;
};

/// A reason means wrong usage.
Result<LaunchOptions> parseLaunchOptions(const QStringList& arguments);

} // namespace conquer::gui
