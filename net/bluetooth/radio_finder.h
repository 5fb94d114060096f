// Keeps a list of the rooms that are offered by Bluetooth. A room counts only once it has
// answered, since a device can go on advertising after its app has ended.
#pragma once

#include "net/bluetooth/radio_supervisor.h"
#include "net/core/transport/transport.h"

#include <deque>

namespace conquer::net {

class RadioFinder final : public QObject, public Finder {
public:
    /// `changed` must not destroy the finder.
    RadioFinder(const Catalog& catalog, Radio& radio, std::function<void()> changed);

    /// Each is there once, though its device may have changed its address.
    QList<FoundRoom> rooms() const override;

private:
    struct Entry {
        FoundRoom room;
        Duration answered{};
    };

    struct Asked {
        Duration leftAloneUntil{};
        /// In a row.
        int failures = 0;
    };

    std::shared_ptr<RadioTask> listen();
    void stop();
    void see(const QString& device);
    void askNext();
    void takeAnswer(const QString& device, const QByteArray& answer);
    void forgetStale();

    const Catalog& _catalog;
    Radio& _radio;
    const std::function<void()> _changed;
    std::vector<Entry> _entries;
    std::shared_ptr<Scan> _scan;
    /// The first is being asked, or is about to be.
    std::deque<QString> _waiting;
    std::map<QString, Asked> _asked;
    QPointer<Link> _question;
    Alarm _next{[this] { askNext(); }};
    Alarm _patience{[this] { takeAnswer(_waiting.front(), {}); }};
    Alarm _sweep{[this] { forgetStale(); }};
    RadioSupervisor _supervisor;
};

} // namespace conquer::net
