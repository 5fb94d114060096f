#include "net/core/transport/found_room.h"

#include "net/core/wire/plain_text.h"

namespace conquer::net {

FoundRoom foundRoomFrom(const Catalog& catalog, Advert advert, const Address& address) {
    std::optional<Reason> obstacle =
        whoMustUpdate(catalog, advert.protocol, advert.game, advert.rulesVersion);
    if (!obstacle) {
        obstacle = refuseEdition(**findGame(catalog, advert.game), advert.edition);
    }
    for (std::string* text : {&advert.name, &advert.game, &advert.room}) {
        *text = plainName(QString::fromStdString(*text)).toStdString();
    }
    return {std::move(advert), address, std::move(obstacle)};
}

} // namespace conquer::net
