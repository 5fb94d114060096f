#include "app/server/options.h"

#include "app/command_line/flags.h"
#include "app/store/data_folder.h"
#include "net/core/link/address.h"
#include "net/core/wire/plain_text.h"

namespace conquer::server {
namespace {

constexpr auto flags = std::to_array<Flag>({
    {"listen", "ADDRESS", "listen only on this IP address; on all by default"},
    {"port", "PORT", "for TCP and UDP; 27460 by default, and 0 takes a free one"},
    {"public-address", "HOST[:PORT]", "for the invite, behind a router or in a container"},
    {"public-url", "URL", "where a reverse proxy offers the page to browsers"},
    {"trusted-proxy", "ADDRESS", "believe its X-Forwarded-For; may be a subnet, and repeated"},
    {"name", "NAME", "what players see the server as"},
    {"data-dir", "DIR", "keep the server's key here"},
    {"announce", "", "let apps on this network find the server"},
    {"interface", "NAME", "announce only on this network; may be repeated"},
    {"metrics-port", "PORT", "serve /healthz and /metrics; 0 takes a free port"},
    {"metrics-listen", "ADDRESS", "serve them on this IP address, and not on loopback"},
    {"max-rooms", "N", "1000 by default"},
    {"max-connections", "N", "players, spectators and readers of the list; 2000 by default"},
    {"max-queue", "N", "players who are waiting for a match; 256 by default"},
    {"max-per-address", "N", "connections from one address; 256 by default"},
    {"idle-seconds", "S", "close a room in which nobody acts; after 1800 by default"},
    {"drain-seconds", "S", "after SIGTERM, how long matches may go on; 300 by default"},
    {"json", "", "log one JSON object a line"},
});

QHostAddress readAddress(Flags& given, const char* flag, const QHostAddress& usual) {
    if (!given.has(flag)) {
        return usual;
    }
    QString text = given.value(flag);
    if (text.startsWith(u'[') && text.endsWith(u']')) {
        text = text.mid(1).chopped(1);
    }
    QHostAddress address =
        text == u"localhost" ? QHostAddress(QHostAddress::LocalHost) : QHostAddress(text);
    // Qt would take "1" for 0.0.0.1.
    if (address.isNull() || (address.protocol() == QAbstractSocket::IPv4Protocol &&
                             text != u"localhost" && address.toString() != text)) {
        given.complain(because("--%1 takes an IP address of this machine, such as 127.0.0.1, not "
                               "“%2”.",
                               flag, given.value(flag).toStdString()));
    }
    return address;
}

void readProxy(Flags& given, Options& options) {
    if (given.has("public-url")) {
        const QUrl url = QUrl(given.value("public-url"), QUrl::StrictMode);
        options.publicUrl = url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath |
                                         QUrl::RemoveQuery | QUrl::RemoveFragment);
        if ((url.scheme() != u"http" && url.scheme() != u"https") || url.host().isEmpty() ||
            (url != options.publicUrl && url != options.publicUrl.resolved(QUrl("/")))) {
            given.complain(because("--public-url takes a scheme and a host with no path, such as "
                                   "https://club.example, and not “%1”.",
                                   given.value("public-url").toStdString()));
        }
    }
    for (const QString& text : given.values("trusted-proxy")) {
        // Qt would take "10" for all of 10.0.0.0/8.
        const QString address = text.section(u'/', 0, 0);
        options.trustedProxies.append(QHostAddress::parseSubnet(text));
        if (options.trustedProxies.back().first.isNull() ||
            (!address.contains(u':') && QHostAddress(address).toString() != address)) {
            given.complain(because("--trusted-proxy takes an IP address or a subnet, such as "
                                   "127.0.0.1 or 10.0.0.0/8, and not “%1”.",
                                   text.toStdString()));
        }
    }
}

void readLimits(Flags& given, net::ServerLimits& limits) {
    constexpr std::uint64_t most = 1'000'000;
    for (const auto& [flag, limit] : {std::pair("max-rooms", &limits.rooms),
                                      {"max-connections", &limits.connections},
                                      {"max-queue", &limits.queue},
                                      {"max-per-address", &limits.perAddress}}) {
        *limit = static_cast<int>(given.number(flag, 1, most).value_or(*limit));
    }
    if (const auto seconds = given.number("idle-seconds", 1, most)) {
        limits.idle = std::chrono::seconds(*seconds);
    }
}

} // namespace

Result<Options> parseOptions(const QStringList& arguments) {
    constexpr std::uint64_t lastPort = std::numeric_limits<quint16>::max();
    Flags given(flags, arguments);
    Options options;
    options.help = given.has("help");
    options.version = given.has("version");
    options.json = given.has("json");
    options.address = readAddress(given, "listen", options.address);
    options.port = static_cast<quint16>(given.number("port", 0, lastPort).value_or(net::usualPort));
    if (given.has("public-address")) {
        options.publicAddress = given.take(net::parsePublicAddress(given.value("public-address")));
    }
    options.name = net::plainName(given.value("name")).toStdString();
    options.dataFolder = store::dataFolder(given.value("data-dir"));
    options.announces = given.has("announce");
    options.interfaces = given.values("interface");
    options.metricsAddress = readAddress(given, "metrics-listen", options.metricsAddress);
    options.metricsPort = given.number("metrics-port", 0, lastPort);
    options.drainTime =
        std::chrono::seconds(given.number("drain-seconds", 0, 86'400).value_or(300));
    readProxy(given, options);
    readLimits(given, options.limits);

    if (!given.words().empty()) {
        given.complain(because("“%1” is not an option.", given.words().front()));
    }
    if (given.has("name") && options.name.empty()) {
        given.complain(because("--name needs a name."));
    }
    if (given.has("metrics-listen") && !options.metricsPort) {
        given.complain(because("--metrics-listen needs --metrics-port."));
    }
    if (given.has("interface") && !options.announces) {
        given.complain(because("--interface is for --announce. To listen on one network, use "
                               "--listen."));
    }
    if (options.name.empty()) {
        options.name = "Conquer server";
    }
    return given.complaint() ? Result<Options>(*given.complaint()) : options;
}

QString helpText() {
    return QStringLiteral("Rooms and a matchmaking queue for players of Conquer who are apart.\n\n"
                          "Usage: conquer-server [OPTION]...\n\nOptions:\n") +
           Flags::describe(flags);
}

} // namespace conquer::server
