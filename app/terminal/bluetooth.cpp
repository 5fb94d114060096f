#include "app/terminal/bluetooth.h"

#include <QLoggingCategory>

namespace conquer::terminal {

void useBluetooth(const Options& options, net::Session& session, Printer& printer) {
    QObject::connect(&session, &net::Session::transportTroubled, &session,
                     [&printer](const QString& /*name*/, const std::optional<Reason>& trouble) {
                         if (trouble) {
                             printer.notice(*trouble);
                         }
                     });
    // Qt warns of much that is routine, such as the end of a search for services.
    QLoggingCategory::setFilterRules(
        QStringLiteral("qt.bluetooth*.info=false\nqt.bluetooth*.warning=false"));
    session.setTransportEnabled(net::bluetoothName, true, options.adapter);
}

} // namespace conquer::terminal
