#include "app/terminal/isolated_names.h"

#include "net/core/wire/isolation.h"
#include "net/core/wire/plain_text.h"

namespace conquer::terminal {

State withIsolatedNames(const Game& game, State state) {
    // A game lends its table only to be read, but this one belongs to our own copy.
    for (Player& player : const_cast<Table&>(game.table(state)).players) {
        player.name =
            net::isolated(net::plainText(QString::fromStdString(player.name))).toStdString();
    }
    return state;
}

QByteArray printable(const Span& span) {
    return net::plainLine(net::isolated(QString::fromStdString(span.text))).toUtf8();
}

} // namespace conquer::terminal
