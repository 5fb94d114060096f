// The app inside a page. The page shows its arrival screen whenever the player is in no room, and
// keeps the settings and the ticket from one visit to the next.
#pragma once

#include "app/browser/frame_clock.h"
#include "app/client/kept_place.h"
#include "app/gui/shell/main_window.h"

#include <QTimer>

namespace conquer::browser {

class BrowserShell : public QObject {
public:
    /// There must be a gui::Runtime.
    BrowserShell();

private:
    void followPage();
    void followApp();
    /// Makes the window, or makes it again. The app and its match carry on meanwhile.
    void openWindow();
    void goBack();
    void keepTicket(const std::optional<net::Ticket>& ticket);
    /// Runs JavaScript among the screens, for the browser's console and for tests.
    /// If another host has the room and serves pages, this one is swapped for one of those when no
    /// match is on, so that a reload still works.
    void moveToHost(const net::Update& update);
    void evaluate(const QString& script);

    gui::App _app;
    client::KeptPlace _place;
    FrameClock _frames;
    std::optional<gui::MainWindow> _window;
    /// The link of the server that the last room was on, if it was on one.
    QString _serverLink;
    std::optional<net::Ticket> _ticket;
    QTimer _move;
};

} // namespace conquer::browser
