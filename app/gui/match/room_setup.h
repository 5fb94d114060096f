// Turns what a screen has chosen for a new room into a plan, or says what is wrong with it.
#pragma once

#include "net/core/guest/join_request.h"

#include <QVariantMap>

namespace conquer::gui {

struct RoomSetup {
    net::RoomPlan plan;
    /// It has the settings that are per seat, and no names yet.
    net::JoinRequest request;
};

/// `bots` are levels.
Result<RoomSetup> setUpRoom(const QString& gameId, int people, const QStringList& bots,
                            const QVariantMap& settings);

} // namespace conquer::gui
