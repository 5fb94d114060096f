// libFuzzer's way into the target that CONQUER_FUZZ names. Without one, it lists them. It first
// writes the target's seeds into the folder that CONQUER_FUZZ_SEEDS names, if that is set.
#include "net/core/wire/cbor.h"
#include "tests/fuzz/inputs.h"
#include "tests/fuzz/mutation.h"
#include "tests/fuzz/target.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QLoggingCategory>

#include <cstring>
#include <iostream>

using namespace conquer;
using namespace conquer::fuzz;

namespace {

const Target* chosen = nullptr;

QByteArray bytesAt(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)};
}

} // namespace

extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const QCoreApplication* const app = new QCoreApplication(*argc, *argv);
    Q_UNUSED(app)
    QLoggingCategory::setFilterRules("conquer.*=false");
    for (const Target& target : targets()) {
        chosen = target.name == qgetenv("CONQUER_FUZZ").toStdString() ? &target : chosen;
    }
    if (!chosen) {
        for (const Target& target : targets()) {
            std::cout << target.name << std::endl;
        }
        std::_Exit(qEnvironmentVariableIsSet("CONQUER_FUZZ") ? 2 : 0);
    }
    if (const QString folder = qEnvironmentVariable("CONQUER_FUZZ_SEEDS"); !folder.isEmpty()) {
        for (int number = 0; const QByteArray& seed : chosen->seeds()) {
            expect(test::writeFile(folder + "/seed-" + QString::number(++number), seed));
        }
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->read(bytesAt(data, size));
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                    unsigned seed) {
    if (chosen->form == Target::Form::Values && seed % 8 != 0) {
        Value tree{valuesOf(bytesAt(data, size))};
        mutate(tree, seed);
        if (const QByteArray bytes = net::toCbor(tree); std::cmp_less_equal(bytes.size(), most)) {
            std::memcpy(data, bytes.constData(), bytes.size());
            return bytes.size();
        }
    }
    return LLVMFuzzerMutate(data, size, most);
}

} // extern "C"
