// The types of QtQuick.Templates that the screens use. The whole module would add 150 kB to the
// download.
#pragma once

namespace conquer::browser {

void registerTemplates();

} // namespace conquer::browser
