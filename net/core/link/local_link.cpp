#include "net/core/link/local_link.h"

#include <QPointer>

namespace conquer::net {
namespace {

class LocalLink final : public Link {
public:
    ~LocalLink() override {
        post([](Link& end) { emit end.failed(Fault::Lost, {}); });
    }

    void send(const QByteArray& packet, Lane lane) override {
        post([packet, lane](Link& end) { emit end.received(packet, lane); });
    }

    bool isRemote() const override { return false; }

    QPointer<Link> other;

private:
    void post(const auto& deliver) {
        if (Link* end = other) {
            QMetaObject::invokeMethod(end, [end, deliver] { deliver(*end); }, Qt::QueuedConnection);
        }
    }
};

} // namespace

LinkPair makeLocalLink() {
    auto host = std::make_unique<LocalLink>();
    auto guest = std::make_unique<LocalLink>();
    host->other = guest.get();
    guest->other = host.get();
    return {std::move(host), std::move(guest)};
}

} // namespace conquer::net
