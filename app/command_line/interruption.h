// Ctrl-C, a closed terminal or a polite kill. Each leaves the program time to say goodbye.
#pragma once

#include <QObject>

#include <functional>

namespace conquer {

/// `stop` is called from the event loop, for the next signal. One after that ends the program at
/// once, unless this has been called again.
void onInterruption(QObject* context, std::function<void()> stop);
/// If there was one, dies of it now, as a shell expects.
void passOnInterruption();

} // namespace conquer
