// The two calls of dns_sd.h that Bonjour and Avahi both have, for the service `_conquer._udp`.
#pragma once

#include <QString>

#include <functional>
#include <memory>

namespace conquer::net {

/// It holds for as long as this exists, and needs an event loop on its thread.
class DnsSdRequest {
public:
    /// It must not destroy the request.
    using Found = std::function<void(const QString& name, bool isThere)>;

    static bool isBuiltIn();
    static std::unique_ptr<DnsSdRequest> announce(int interfaceIndex, const QString& name,
                                                  quint16 port);
    static std::unique_ptr<DnsSdRequest> browse(int interfaceIndex, Found found);

    virtual ~DnsSdRequest() = default;
    /// There is no service, it has refused, or it has stopped.
    virtual bool hasFailed() const { return true; }
};

} // namespace conquer::net
