// Keeps the apps that are looking at a server up to date with the list of its rooms.
#pragma once

#include "net/core/link/channel.h"

#include <list>

namespace conquer::net {

class ListingPublisher : public QObject {
    Q_OBJECT

public:
    /// A reader is sent away after `longestStay`, and one that still wants the list comes back.
    ListingPublisher(std::function<Listing()> list, Duration longestStay)
        : _list(std::move(list)), _longestStay(longestStay) {}

    void add(std::unique_ptr<Link> link);
    void dismissOldest(const Goodbye& goodbye);
    int readers() const { return static_cast<int>(_readers.size()); }

signals:
    /// Each reader has an id of its own.
    void readerCame(qint64 id, const QString& origin);
    void readerLeft(qint64 id, const conquer::Reason& why);

private:
    struct Reader {
        Channel* channel = nullptr;
        qint64 id = 0;
        Duration since{};
        int version = -1;
    };
    using Position = std::list<Reader>::iterator;

    void refresh();
    void publish();
    void dismiss(Position reader, const std::optional<Goodbye>& goodbye);

    const std::function<Listing()> _list;
    const Duration _longestStay;
    /// The oldest first.
    std::list<Reader> _readers;
    qint64 _lastId = 0;
    Listing _listing;
    int _version = 0;
    /// Listing every room is too much work to do for each of a crowd of arrivals.
    TokenBucket _refreshes{{16, 100ms}};
    Alarm _alarm{[this] { publish(); }};
};

} // namespace conquer::net
