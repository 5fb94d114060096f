// Cockatrice's .cod files, turned into a card list as players type it.
#pragma once

#include "app/store/foreign/foreign_format.h"

namespace conquer::store {

/// Each line keeps the number of the XML line that it came from. Cards outside the main zone come
/// as "SB: 2 Name". The format has no champion, so the list opens with "Champion: any", and a line
/// of the deck's comments that names one follows it.
ForeignFormat cockatrice();

} // namespace conquer::store
