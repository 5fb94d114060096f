// Simulated Bluetooth radios, for use in virtual time. They are as slow as a real one may be:
// pieces of 20 bytes, four at a time, 30 ms apart. What does not fit is cut or dropped in silence.
#pragma once

#include "net/bluetooth/radio.h"
#include "net/core/time/alarm.h"

#include <QPointer>

namespace conquer::test {

class FakeRadio;

/// What the radios in it have in common. It must outlast them.
struct Ether {
    int pieceSize = 20;
    int piecesAtATime = 4;
    net::Duration interval = std::chrono::milliseconds(30);
    /// How many pieces a radio holds for sending.
    std::size_t buffer = 24;
    net::Duration connectTime = std::chrono::milliseconds(900);

    /// Pieces that were cut or dropped.
    int mishaps = 0;
    std::vector<FakeRadio*> radios;
};

class FakeRadio final : public net::Radio {
public:
    /// It starts in use.
    explicit FakeRadio(Ether& ether);
    ~FakeRadio() override;

    const QString device;
    /// Nothing reaches it or leaves it, and nobody is told.
    bool isOutOfRange = false;
    /// It is seen advertising but takes no connection, as when its app has been killed.
    bool isGhost = false;
    /// It loses this many of the next pieces that hold data.
    int piecesToLose = 0;
    /// Every piece that it has been given to send.
    QList<QByteArray> written;

    /// Ends all that it does, and fails all that it is asked until the fault is lifted.
    void setFault(std::optional<net::Fault> fault);
    bool isAdvertising() const;
    bool isScanning() const;
    bool isDialling() const;

private:
    class End;
    class Ear;

    std::unique_ptr<net::Pipe> startHosting() override;
    std::unique_ptr<net::Scan> startScanning() override;
    std::unique_ptr<net::Pipe> startDialling(const QString& other) override;
    template <class Task>
    std::unique_ptr<Task> enrol(std::unique_ptr<Task> task);
    bool hears(const FakeRadio& other) const;

    Ether& _ether;
    std::optional<net::Fault> _fault;
    QList<QPointer<net::RadioTask>> _tasks;
    QPointer<net::Pipe> _host;
    QPointer<net::Scan> _scan;
    QPointer<net::Pipe> _dialled;
};

} // namespace conquer::test
