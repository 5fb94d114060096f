// The radio of a build without Qt Bluetooth.
#include "net/bluetooth/radio.h"

namespace conquer::net {
namespace {

class NoPipe final : public Pipe {
public:
    void write(const QByteArray& /*piece*/) override {}
    std::optional<int> pieceSize() const override { return std::nullopt; }
};

class AbsentRadio final : public Radio {
    template <class Task>
    static std::unique_ptr<Task> failing() {
        auto task = std::make_unique<Task>();
        task->close(Fault::BuiltWithoutBluetooth);
        return task;
    }

    std::unique_ptr<Pipe> startHosting() override { return failing<NoPipe>(); }
    std::unique_ptr<Scan> startScanning() override { return failing<Scan>(); }
    std::unique_ptr<Pipe> startDialling(const QString& /*device*/) override {
        return failing<NoPipe>();
    }
};

} // namespace

std::unique_ptr<Radio> makeAbsentRadio() {
    return std::make_unique<AbsentRadio>();
}

} // namespace conquer::net
