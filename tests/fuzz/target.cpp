#include "tests/fuzz/target.h"

#include <stdexcept>

namespace conquer::fuzz {

const std::vector<Target>& targets() {
    static const std::vector<Target> all = [] {
        std::vector<Target> list;
        for (const auto& group : {linkTargets(), roomTargets(), matchTargets(), textTargets()}) {
            list.insert(list.end(), group.begin(), group.end());
        }
        return list;
    }();
    return all;
}

void expect(bool holds, std::source_location where) {
    if (!holds) {
        throw std::logic_error(std::string("broken at ") + where.file_name() + ":" +
                               std::to_string(where.line()));
    }
}

} // namespace conquer::fuzz
