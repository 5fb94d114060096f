// Shortens the launch. The first screen is loaded and made while another thread loads the graphics
// driver, which takes about as long, and which a window would wait for as it is made.
#pragma once

#include "app/gui/shell/scene.h"
#include "executor/executor.h"

#include <future>

namespace conquer::gui {

class FirstScene {
public:
    explicit FirstScene(Executor& executor);

    /// Makes the built-in Main.qml, in no window as yet. There must be an App.
    void make(QSize size);
    /// Waits for the driver. Without `make`, the scene has only its engine.
    Scene take();

private:
    Scene _scene;
    std::future<void> _driver;
};

} // namespace conquer::gui
