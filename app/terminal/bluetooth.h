// What --bluetooth and --adapter do.
#pragma once

#include "app/terminal/options.h"
#include "app/terminal/printer.h"
#include "net/core/session/session.h"

#include <QLoggingCategory>

namespace conquer::terminal {

/// Switches it on if a flag or the room's address asks for that, and prints any trouble with it.
inline void applyBluetooth(const Options& options, const net::Address& room, net::Session& session,
                           Printer& printer) {
    QObject::connect(&session, &net::Session::transportTroubled, &session,
                     [&printer](const QString& /*name*/, const std::optional<Reason>& trouble) {
                         if (trouble) {
                             printer.notice(*trouble);
                         }
                     });
    if (options.bluetooth || !room.device.isEmpty()) {
        // Qt warns of much that is routine, such as the end of a search for services.
        QLoggingCategory::setFilterRules(
            QStringLiteral("qt.bluetooth*.info=false\nqt.bluetooth*.warning=false"));
        session.setTransportEnabled(net::bluetoothName, true, options.adapter);
    }
}

} // namespace conquer::terminal
