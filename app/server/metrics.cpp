#include "app/server/metrics.h"

#include "app/server/resources.h"
#include "net/core/trace/traffic.h"

namespace conquer::server {
namespace {

QByteArray heading(const QByteArray& name, const char* help) {
    return "# HELP " + name + ' ' + help + "\n# TYPE " + name +
           (name.endsWith("_total") ? " counter\n" : " gauge\n");
}

} // namespace

QByteArray writeMetrics(const net::ServerMonitor& monitor, qint64 logLinesDropped) {
    const net::ServerFigures figures = monitor.figures();
    const Resources resources = resourcesInUse();
    QByteArray text;
    const auto add = [&](const QByteArray& name, const char* help, std::optional<double> value) {
        if (value) {
            text += heading(name, help) + name + ' ' + QByteArray::number(*value, 'g', 16) + '\n';
        }
    };
    add("conquer_rooms", "Rooms that are open.", figures.rooms);
    add("conquer_matches", "Matches that are under way.", figures.matches);
    add("conquer_guests", "Players and spectators, with those whose place is held.",
        figures.guests);
    add("conquer_browsers", "Apps that are looking at the list of rooms.", figures.listingReaders);
    add("conquer_connections", "Connections that are open.", figures.links);
    add("conquer_draining", "1 once the server is shutting down.",
        monitor.server().isDraining() ? 1 : 0);
    text += heading("conquer_queued", "Players who are waiting for a match.");
    for (const auto& [game, count] : figures.queued) {
        text += "conquer_queued{game=\"" + QByteArray::fromStdString(game) + "\"} " +
                QByteArray::number(count) + '\n';
    }
    add("conquer_arrivals_total", "Guests and browsers that were let in.", figures.arrivals);
    add("conquer_refusals_total", "Hellos that were refused.", figures.refusals);
    add("conquer_full_total", "Hellos that were refused because the server was full.",
        figures.refusalsWhenFull);
    add("conquer_shed_total", "Connections that ended before their hello.", figures.shed);
    add("conquer_matches_started_total", "Matches that began.", figures.matchesStarted);
    add("conquer_matches_finished_total", "Matches that came to a result.",
        figures.matchesFinished);
    add("conquer_requests_total", "Moves and other requests.", figures.requests);
    add("conquer_room_faults_total", "Rooms that were closed by a fault.", figures.faults);
    add("conquer_sent_bytes_total", "Sent, without the headers of IP, TCP and UDP.",
        trace::traffic.bytesSent.load());
    add("conquer_received_bytes_total", "Received, without the headers of IP, TCP and UDP.",
        trace::traffic.bytesReceived.load());
    add("conquer_log_dropped_total", "Lines that were left out of the log.", logLinesDropped);
    add("process_cpu_seconds_total", "Processor time used.", resources.processorSeconds);
    add("process_resident_memory_bytes", "Memory in use.", resources.residentBytes);
    add("process_open_fds", "File descriptors that are open.", resources.openFiles);
    return text;
}

} // namespace conquer::server
