#include "app/gui/bubbles/bubbles_level_text.h"

#include "app/gui/common/wording.h"

#include <algorithm>

namespace conquer::gui {

std::optional<bubbles::Level> levelFor(const QString& value) {
    const std::string text = value.toStdString();
    const Item* builtIn = value.contains(u'\n') ? nullptr : bubbles::levels().findBuiltIn(text);
    const Result<bubbles::Level> level = bubbles::readLevel(builtIn ? builtIn->text() : text);
    return level ? std::optional(*level) : std::nullopt;
}

QString textOf(const bubbles::Level& level) {
    return QString::fromStdString(itemOf(level).text());
}

QString levelWords(const std::string& words) {
    const std::vector<Item>& builtIn = bubbles::levels().builtIn();
    const bool isOurs = std::any_of(builtIn.begin(), builtIn.end(), [&](const Item& item) {
        return item.name == words || item.body.starts_with("tip: " + words + "\n");
    });
    return isOurs ? shownText({words, {}}) : shownWords(words);
}

} // namespace conquer::gui
