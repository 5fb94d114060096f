#include "net/lan/dns_sd.h"

#ifdef CONQUER_DNS_SD
#include <QSocketNotifier>
#include <QtEndian>

#include <dns_sd.h>
#include <optional>

namespace conquer::net {
namespace {

constexpr char serviceType[] = "_conquer._udp";
/// Any other could be a unicast domain, beyond the local network.
constexpr char domain[] = "local.";

// Avahi would tell every player to use its own interface. It is set before there are threads.
[[maybe_unused]] const bool isQuiet = qputenv("AVAHI_COMPAT_NOWARN", "1");

class SystemRequest final : public DnsSdRequest {
public:
    SystemRequest(int index, const QString& name, quint16 port) {
        watch(DNSServiceRegister(&_service, 0, index, name.toUtf8().constData(), serviceType,
                                 domain, nullptr, qToBigEndian(port), 0, nullptr, registered,
                                 this));
    }
    SystemRequest(int index, Found found) : _found(std::move(found)) {
        watch(DNSServiceBrowse(&_service, 0, index, serviceType, domain, browsed, this));
    }
    SystemRequest(const SystemRequest&) = delete;
    ~SystemRequest() override {
        if (_answers) {
            _answers.reset();
            DNSServiceRefDeallocate(_service);
        }
    }

    bool hasFailed() const override { return !_answers || !_answers->isEnabled(); }

private:
    void watch(DNSServiceErrorType outcome) {
        if (outcome == kDNSServiceErr_NoError) {
            _answers.emplace(DNSServiceRefSockFD(_service), QSocketNotifier::Read);
            QObject::connect(&*_answers, &QSocketNotifier::activated,
                             [this] { passes(DNSServiceProcessResult(_service)); });
        }
    }

    bool passes(DNSServiceErrorType outcome) {
        if (outcome != kDNSServiceErr_NoError && _answers) {
            _answers->setEnabled(false);
        }
        return outcome == kDNSServiceErr_NoError;
    }

    static void DNSSD_API registered(DNSServiceRef /*service*/, DNSServiceFlags /*flags*/,
                                     DNSServiceErrorType outcome, const char* /*name*/,
                                     const char* /*type*/, const char* /*domain*/, void* self) {
        static_cast<SystemRequest*>(self)->passes(outcome);
    }

    static void DNSSD_API browsed(DNSServiceRef /*service*/, DNSServiceFlags flags,
                                  std::uint32_t /*index*/, DNSServiceErrorType outcome,
                                  const char* name, const char* /*type*/, const char* /*domain*/,
                                  void* self) {
        if (auto* request = static_cast<SystemRequest*>(self); request->passes(outcome)) {
            request->_found(QString::fromUtf8(name), (flags & kDNSServiceFlagsAdd) != 0);
        }
    }

    DNSServiceRef _service = nullptr;
    std::optional<QSocketNotifier> _answers;
    Found _found;
};

} // namespace

bool DnsSdRequest::isBuiltIn() {
    return true;
}

std::unique_ptr<DnsSdRequest> DnsSdRequest::announce(int interfaceIndex, const QString& name,
                                                     quint16 port) {
    return std::make_unique<SystemRequest>(interfaceIndex, name, port);
}

std::unique_ptr<DnsSdRequest> DnsSdRequest::browse(int interfaceIndex, Found found) {
    return std::make_unique<SystemRequest>(interfaceIndex, std::move(found));
}

} // namespace conquer::net
#else
namespace conquer::net {

bool DnsSdRequest::isBuiltIn() {
    return false;
}

std::unique_ptr<DnsSdRequest> DnsSdRequest::announce(int /*interfaceIndex*/,
                                                     const QString& /*name*/, quint16 /*port*/) {
    return std::make_unique<DnsSdRequest>();
}

std::unique_ptr<DnsSdRequest> DnsSdRequest::browse(int /*interfaceIndex*/, Found /*found*/) {
    return std::make_unique<DnsSdRequest>();
}

} // namespace conquer::net
#endif
