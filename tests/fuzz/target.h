// What the fuzzer can be aimed at. The same targets run under libFuzzer and in the tests.
#pragma once

#include <QByteArray>
#include <QList>

#include <functional>
#include <source_location>
#include <string>
#include <vector>

namespace conquer::fuzz {

struct Target {
    enum class Form { Bytes, Values };

    std::string name;
    /// Tells whether the input was accepted. Whatever it throws is a fault.
    std::function<bool(const QByteArray&)> read;
    /// Good inputs to start from. They are made by the code that writes such things, and so do not
    /// go stale.
    std::function<QList<QByteArray>()> seeds;
    /// Values are one CBOR list, which is mutated as a tree so that most changes still parse.
    Form form = Form::Bytes;
};

std::vector<Target> linkTargets();
std::vector<Target> roomTargets();
std::vector<Target> matchTargets();
std::vector<Target> textTargets();
const std::vector<Target>& targets();

/// Throws what no reader catches.
void expect(bool holds, std::source_location where = std::source_location::current());

} // namespace conquer::fuzz
