#include "net/bluetooth/radio_wording.h"

#include "net/bluetooth/radio.h"

namespace conquer::net {
namespace {

std::optional<Reason> explainRadioFault(const std::string& host, Fault fault) {
    switch (fault) {
    case Fault::Unreachable:
    case Fault::Silent:
        return because(
            "%1 didn't answer over Bluetooth. Move closer, and check that they are still hosting.",
            host);
    case radioNotInUse:
        return because("That room is reached by Bluetooth. Switch Bluetooth on in Conquer.");
    case Fault::Lost:
        return because("%1 ended the Bluetooth connection. Try again.", host);
    default:
        return radioTrouble(fault);
    }
}

Reason explainRadioSilence() {
    return because("The host is out of Bluetooth range. Stay within a few metres of each other.");
}

bool liesWithOwnRadio(Fault fault) {
    return radioTrouble(fault) || fault == radioNotInUse;
}

} // namespace

const LinkWording radioWording{explainRadioFault, explainRadioSilence, liesWithOwnRadio};

} // namespace conquer::net
