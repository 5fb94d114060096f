#include "net/server/listing_publisher.h"

namespace conquer::net {
namespace {

constexpr Duration publishEvery = 500ms;
/// Each takes a copy of the listing, and the matches must not wait for hundreds of them.
constexpr int listingsInATurn = 8;

} // namespace

void ListingPublisher::add(std::unique_ptr<Link> link) {
    const qint64 id = ++_lastId;
    emit readerCame(id, link->origin());
    auto* channel = new Channel(Channel::Side::Host, this);
    const auto reader = _readers.insert(_readers.end(), {channel, id, timeNow()});
    connect(channel, &Channel::failed, this, [this, reader] { dismiss(reader, std::nullopt); });
    connect(channel, &Channel::violated, this,
            [this, reader](const Reason& reason) { dismiss(reader, Goodbye{reason}); });
    // A reader has nothing to say but goodbye.
    connect(channel, &Channel::received, this, [this, reader] { dismiss(reader, std::nullopt); });
    channel->attach(std::move(link));
    refresh();
    reader->version = _version;
    channel->send(_listing);
    if (!_alarm.isSet()) {
        _alarm.ringIn(publishEvery);
    }
}

void ListingPublisher::dismissOldest(const Goodbye& goodbye) {
    dismiss(_readers.begin(), goodbye);
}

void ListingPublisher::refresh() {
    if (_refreshes.take()) {
        if (Listing now = _list(); now != _listing) {
            _listing = std::move(now);
            ++_version;
        }
    }
}

void ListingPublisher::publish() {
    while (!_readers.empty() && timeNow() - _readers.front().since >= _longestStay) {
        dismissOldest({because("The connection to the server is being renewed."), Goodbye::retry});
    }
    // One that is slow to read skips listings, and so never has more than one waiting.
    const auto isDue = [this](const Reader& reader) {
        return reader.version != _version && reader.channel->backlog() == 0;
    };
    if (std::none_of(_readers.begin(), _readers.end(), isDue)) {
        refresh();
    }
    int sent = 0;
    for (Reader& reader : _readers) {
        if (sent < listingsInATurn && isDue(reader)) {
            ++sent;
            reader.version = _version;
            reader.channel->send(_listing);
        }
    }
    if (!_readers.empty()) {
        _alarm.ringIn(sent < listingsInATurn ? publishEvery : Duration(40ms));
    }
}

void ListingPublisher::dismiss(Position reader, const std::optional<Goodbye>& goodbye) {
    reader->channel->finish(goodbye);
    const qint64 id = reader->id;
    _readers.erase(reader);
    emit readerLeft(id, goodbye ? goodbye->reason : Reason{});
}

} // namespace conquer::net
