// A guest's part in outliving one host: it confirms that host's wills, stands by if it is asked to,
// and knocks at the heir when the host is lost. docs/hosts.md explains the steps.
#pragma once

#include "net/core/guest/guest.h"
#include "net/core/link/knocker.h"
#include "net/core/session/standby.h"
#include "net/core/transport/dialer.h"

namespace conquer::net {

class HostWatch : public QObject {
public:
    /// The last two end the watch, and must destroy it.
    struct Hooks {
        std::function<void()> heirChanged;
        std::function<void(std::shared_ptr<Dialer> heir)> follow;
        std::function<void(Inheritance inheritance, bool isHandedOver)> takeOver;
    };

    /// `heir` is from a ticket, whose host may be long gone.
    HostWatch(const Catalog& catalog, Transports transports, Guest& guest,
              std::optional<Address> heir, Hooks hooks);

    std::optional<Address> heir() const { return _isHeirDropped ? std::nullopt : _heir; }

private:
    void takeWill();
    void standBy(const Will& will);
    void confirm();
    void setInTouch(bool isInTouch);
    void giveUpOnHost();
    void takeOver(bool isHandedOver);

    const Catalog& _catalog;
    const Transports _transports;
    Guest& _guest;
    const Hooks _hooks;
    Confirmation _confirmation;
    std::optional<Address> _heir;
    /// This guest has voted against that heir, and goes there only if it has won all the same.
    bool _isHeirDropped = false;
    std::optional<Standby> _standby;
    bool _isInTouch = true;
    std::optional<Knocker> _knocker;
    Alarm _patience{[this] { giveUpOnHost(); }};
};

} // namespace conquer::net
