#include "engine/dots/search.h"

namespace conquer::dots {
namespace {

struct Search {
    const State& state;
    Chain chain;
    int longest;
    int budget;
    const std::function<void(const Chain&)>& visit;

    void grow() {
        visit(chain);
        if (chain.loop) {
            return;
        }
        const Colour colour = state.board.at(chain.tip()).colour;
        for (const Cell cell : neighboursOf(chain.tip())) {
            if (budget <= 0 || !state.board.hasDot(cell) || state.board.at(cell).colour != colour) {
                continue;
            }
            if (chain.holds(cell)) {
                tryLoop(cell);
            } else if (std::ssize(chain.cells) < longest && !state.holder(cell)) {
                --budget;
                chain.cells.push_back(cell);
                grow();
                chain.cells.pop_back();
            }
        }
    }

    void tryLoop(Cell cell) {
        if (state.terms.loops && cell != chain.previous()) {
            chain.loop = cell;
            visit(chain);
            chain.loop.reset();
        }
    }
};

} // namespace

void explore(const State& state, Chain chain, int longest, int budget,
             const std::function<void(const Chain&)>& visit) {
    Search{state, std::move(chain), longest, budget, visit}.grow();
}

} // namespace conquer::dots
