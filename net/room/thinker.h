// Runs slow thoughts on Qt's thread pool, so that no move waits for them.
#pragma once

#include "engine/core/bot.h"

class QObject;

namespace conquer::net {

/// `done` is called on the thread of `owner`, unless that is destroyed first.
void thinkAside(QObject* owner, std::function<Plan()> think, std::function<void(Plan)> done);

} // namespace conquer::net
