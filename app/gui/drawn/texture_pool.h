// Items that look alike share one texture, which lies in the window's atlas if it is small. Qt then
// draws them all in one call.
#pragma once

#include <QImage>

#include <functional>
#include <memory>

class QQuickWindow;
class QSGTexture;

namespace conquer::gui {

/// Qt makes the atlas as large as the window or larger, which on a phone is 32 MB. Call this once
/// there is a screen, and before the executor starts its threads, since it sets the environment.
void limitAtlas();

/// For the window's thread, just before a frame. Unless the picture is at hand, it is begun on
/// another core, and `sharedTexture` finds it there during that frame.
void drawAhead(QQuickWindow& window, const QByteArray& key, std::function<QImage()> draw);

/// For the render thread. `key` must tell all that `draw` depends on. Small pictures are kept for a
/// while after their last use.
std::shared_ptr<QSGTexture> sharedTexture(QQuickWindow& window, const QByteArray& key,
                                          const std::function<QImage()>& draw);

} // namespace conquer::gui
