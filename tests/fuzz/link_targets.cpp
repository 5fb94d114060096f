// What a stranger can send before any room hears of it.
#include "engine/catalog.h"
#include "net/bluetooth/packet_compressor.h"
#include "net/bluetooth/radio_beacon.h"
#include "net/core/link/channel.h"
#include "net/core/link/secure_link.h"
#include "net/core/transport/found_room.h"
#include "net/core/wire/frames.h"
#include "net/core/wire/plain_text.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/probe.h"
#include "tests/fuzz/target.h"

namespace conquer::fuzz {
namespace {

using namespace net;

const KeyPair& identity() {
    static const KeyPair pair = KeyPair::fromSecret(QByteArray(keyBytes, 'k'));
    return pair;
}

Advert anAdvert() {
    return {.key = spellKey(identity().publicKey).toStdString(),
            .port = usualPort,
            .name = "Zoë",
            .game = catalog().front()->info().id,
            .rulesVersion = 1};
}

QList<QByteArray> somePackets() {
    const QByteArray hello = encode(Hello{.token = std::string(22, 't'), .names = {"Ann"}});
    QByteArray batch;
    addToBatch(batch, encode(Resync{}));
    addToBatch(batch, encode(Listing{"Hall", {anAdvert()}}));
    return {
        Packet{Packet::Type::Aside, 0, hello}.write(),
        Packet{Packet::Type::Numbered, 2, encode(Request{{}, toValue(Command(Start{}))})}.write(),
        Packet{Packet::Type::Numbered, 1, encode(News{})}.write(),
        Packet{Packet::Type::Latest, 1, encode(Gesture{})}.write(),
        Packet{Packet::Type::Ping, 7}.write(),
        Packet{Packet::Type::Batch, 3, batch}.write()};
}

/// The packets up to the first fault, and whether there was none.
std::pair<QList<QByteArray>, bool> unframe(const QByteArray& stream, qsizetype stride) {
    FrameReader reader;
    QList<QByteArray> packets;
    try {
        for (qsizetype at = 0; at < stream.size(); at += stride) {
            reader.add(stream.mid(at, stride));
            while (const std::optional<QByteArray> packet = reader.next()) {
                packets.append(*packet);
            }
        }
    } catch (const Malformed&) {
        return {packets, false};
    }
    return {packets, true};
}

bool readMessage(const QByteArray& bytes) {
    std::optional<Message> message;
    try {
        const Packet packet = Packet::read(bytes);
        expect(packet.write() == bytes);
        const bool isBatch = packet.type == Packet::Type::Batch;
        message = decode(isBatch ? splitBatch(packet.body).value(0) : packet.body);
    } catch (const Malformed&) {
        return false;
    }
    if (message) {
        const std::optional<Message> again = decode(encode(*message));
        expect(again && again->index() == message->index());
    }
    return message.has_value();
}

bool readFrames(const QByteArray& input) {
    const auto whole = unframe(input, input.size());
    expect(whole == unframe(input, 3));
    return std::count_if(whole.first.begin(), whole.first.end(), readMessage) > 0 && whole.second;
}

QList<QByteArray> frameSeeds() {
    QByteArray stream;
    for (const QByteArray& packet : somePackets()) {
        stream += frame(packet);
    }
    return {stream};
}

/// The same bytes go to a host as an opening and to a guest as the reply. Neither may ever pass
/// anything on, since the sender has agreed on no key with them.
bool readHandshake(const QByteArray& input) {
    Probe toHost;
    Probe toGuest;
    const auto host = SecureLink::asHost(toHost.link(), identity());
    const auto guest = SecureLink::asGuest(toGuest.link(), {});
    bool isThrough = false;
    for (const Link* link : {host.get(), guest.get()}) {
        QObject::connect(link, &Link::received, link, [&] { isThrough = true; });
        QObject::connect(link, &Link::secured, link, [&] { isThrough = true; });
    }
    for (const QByteArray& piece : piecesOf(input)) {
        toHost.say(piece);
        toGuest.say(piece);
    }
    expect(!isThrough);
    return !toHost.heard.isEmpty();
}

QList<QByteArray> handshakeSeeds() {
    Probe toHost;
    Probe toGuest;
    const auto host = SecureLink::asHost(toHost.link(), identity());
    const auto guest = SecureLink::asGuest(toGuest.link(), {});
    const QByteArray opening = toGuest.heard.front();
    toHost.repeat(toGuest);
    return {opening, inPieces({opening, toHost.heard.front()})};
}

/// The first byte of each piece says how the rest reaches a host: forged, or sealed by its guest
/// for one lane or the other. It also lets time pass.
bool readDatagrams(const QByteArray& input) {
    VirtualTime time;
    Probe toHost;
    Probe toGuest;
    auto host = SecureLink::asHost(toHost.link(), identity());
    const auto guest = SecureLink::asGuest(toGuest.link(), {});
    toHost.repeat(toGuest);
    toGuest.repeat(toHost);
    QObject owner;
    int packets = 0;
    int messages = 0;
    QObject::connect(host.get(), &Link::received, &owner, [&] { ++packets; });
    auto* channel = new Channel(Channel::Side::Host, &owner);
    QObject::connect(channel, &Channel::received, &owner, [&](const Message& message) {
        ++messages;
        channel->send(message);
    });
    channel->attach(std::move(host));
    for (const QByteArray& piece : piecesOf(input)) {
        const auto how = static_cast<quint8>(piece.isEmpty() ? 0 : piece.front());
        if (how % 4 != 0) {
            guest->send(piece.mid(1), how % 4 == 1 ? Lane::Reliable : Lane::Unreliable);
            toHost.repeat(toGuest);
        }
        const QList<QByteArray> sealed = std::exchange(toGuest.heardUnreliable, {});
        for (const QByteArray& datagram : sealed) {
            toHost.say(datagram, Lane::Unreliable);
        }
        const int genuine = packets;
        toHost.say(sealed.value(0, piece), Lane::Unreliable);
        expect(packets == genuine);
        time.pass((how / 4) * 8ms);
    }
    return messages > 0;
}

QList<QByteArray> datagramSeeds() {
    QList<QByteArray> seeds;
    for (const char how : {'\5', '\6'}) {
        QList<QByteArray> pieces;
        for (const QByteArray& packet : somePackets()) {
            pieces.append(how + packet);
        }
        seeds.append(inPieces(pieces));
    }
    return seeds;
}

struct DeafPipe final : Pipe {
    void write(const QByteArray& /*piece*/) override {}
    std::optional<int> pieceSize() const override { return smallestPiece; }
};

/// Pieces from the air, whose packets are then unsqueezed. They are not sealed here, or nothing
/// that the fuzzer made up would get that far.
bool readRadio(const QByteArray& input) {
    VirtualTime time;
    const QList<QByteArray> pieces = piecesOf(input);
    if (!RadioLink::callerIn(pieces.front())) {
        return false;
    }
    const auto pipe = std::make_shared<DeafPipe>();
    pipe->open();
    RadioLink link(pipe, pieces.front(), true);
    PacketCompressor compressor;
    int packets = 0;
    QObject::connect(&link, &Link::received, &link, [&](const QByteArray& compressed) {
        link.send(compressed, Lane::Reliable);
        expect(compressor.decompress(compressed).size() <= maxPacketBytes);
        ++packets;
    });
    for (const QByteArray& piece : pieces) {
        time.pass(30ms);
        emit pipe->arrived(piece);
    }
    return packets > 0;
}

QList<QByteArray> radioSeeds() {
    QList<QByteArray> pieces{QByteArray("\1\x80\x14")};
    PacketCompressor compressor;
    for (const QByteArray& packet : somePackets().first(5)) {
        const QByteArray compressed = compressor.compress(packet);
        pieces.append(QByteArray("\1\0", 2) + static_cast<char>(compressed.size()) + compressed);
    }
    return {inPieces(pieces)};
}

bool readDiscovery(const QByteArray& input) {
    const std::optional<DiscoveryMessage> call = readDiscoveryMessage(input);
    if (const auto* advert = call ? std::get_if<Advert>(&*call) : nullptr) {
        parseKey(QString::fromStdString(advert->key));
        const FoundRoom sighting = foundRoomFrom(catalog(), *advert, {});
        for (const std::string& text : {sighting.advert.name, sighting.advert.room}) {
            const QString shown = QString::fromStdString(text);
            expect(plainText(shown) == shown && text.size() <= maxNameBytes);
        }
    }
    return call.has_value();
}

} // namespace

std::vector<Target> linkTargets() {
    return {
        {"frames", readFrames, frameSeeds},
        {"handshake", readHandshake, handshakeSeeds},
        {"datagrams", readDatagrams, datagramSeeds},
        {"radio", readRadio, radioSeeds},
        {"discovery", readDiscovery, [] { return QList{writeQuery(), writeAdvert(anAdvert())}; }}};
}

} // namespace conquer::fuzz
