#include "app/gui/skin/token_values.h"

#include "net/core/wire/character.h"

#include <QColor>
#include <QJsonArray>
#include <QRegularExpression>

namespace conquer::gui {
namespace {

using Reading = std::variant<QVariant, QString>;
using Reader = std::function<Reading(const QJsonValue&, const SkinFiles&)>;

Reading accepted(const QVariant& value) {
    return Reading(std::in_place_type<QVariant>, value);
}

Reading refused(const QString& sentence) {
    return Reading(std::in_place_type<QString>, sentence);
}

Reading readColour(const QJsonValue& value, const SkinFiles& /*files*/) {
    const QString text = value.toString().trimmed();
    if (isColour(text)) {
        return accepted(QColor::fromString(text));
    }
    return refused(
        u'“' + value.toVariant().toString().left(40) +
        "” is not a colour. Write \"#RRGGBB\" or \"#AARRGGBB\", with the # and the quotes.");
}

Reading readOutline(const QJsonValue& value, const SkinFiles& /*files*/) {
    static const QRegularExpression path(
        QStringLiteral(R"(^\s*[Mm][-+.,\s\deEMmLlHhVvCcSsQqTtAaZz]{4,2000}$)"));
    return path.match(value.toString()).hasMatch()
               ? accepted(value.toString())
               : refused(R"(That is not an SVG path, such as "M2 2 H22 V22 H2 Z".)");
}

Reading readPicture(const QJsonValue& value, const SkinFiles& files) {
    const QString path = value.toString(QStringLiteral("?"));
    if (!path.isEmpty() && !isPicture(path)) {
        return refused("That must be the path of an SVG or PNG file, or empty for none.");
    }
    return path.isEmpty() || files.contains(path) || !builtInFile(path).isNull()
               ? accepted(path)
               : refused("The skin has no usable picture “" + path + "”.");
}

Reading readFont(const QJsonValue& value, const SkinFiles& files) {
    const QString name = value.toString();
    if (name.isEmpty()) {
        return refused("That must be a font's family, or the path of a TTF or OTF file.");
    }
    return !isFont(name) || files.contains(name)
               ? accepted(name)
               : refused("The skin has no usable font “" + name + "”.");
}

Reading readSound(const QJsonValue& value, const SkinFiles& /*files*/) {
    static const QRegularExpression name(QStringLiteral(R"(^[\w-]{1,64}$)"));
    return name.match(value.toString()).hasMatch()
               ? accepted(value.toString())
               : refused("That must be the name of a file in sounds/, without “.wav”.");
}

Reader numberUpTo(double most) {
    return [most](const QJsonValue& value, const SkinFiles& /*files*/) {
        const double number = value.toDouble(-1);
        return number >= 0 && number <= most
                   ? accepted(number)
                   : refused(QStringLiteral("That must be a number from 0 to %1.").arg(most));
    };
}

/// Where one is enough, it needs no brackets.
Reader listOf(const Reader& each, int fewest, int most) {
    return [=](const QJsonValue& value, const SkinFiles& files) {
        const QJsonArray items = value.isArray() ? value.toArray() : QJsonArray{value};
        if (items.size() < fewest || items.size() > most) {
            return refused("That must be a list of " +
                           (fewest == most ? QString() : QString::number(fewest) + " to ") +
                           QString::number(most) + u'.');
        }
        QVariantList list;
        for (const auto& item : items) {
            Reading one = each(item, files);
            if (std::holds_alternative<QString>(one)) {
                return one;
            }
            list.append(std::get<QVariant>(one));
        }
        return accepted(list);
    };
}

const QHash<QString, Reader>& readers() {
    constexpr int pieces = 8;
    static const QHash<QString, Reader> all = [] {
        QHash<QString, Reader> known{
            {"sky", listOf(readColour, 1, 8)},
            {"scenery", readPicture},
            {"music", readSound},
            {"font", readFont},
            {"titleFont", readFont},
            {"roundness", numberUpTo(1.5)},
            {"depth", numberUpTo(2)},
            {"gloss", numberUpTo(1)},
            {"pieces", listOf(readColour, pieces, pieces)},
            {"pieceOutlines", listOf(readOutline, 1, pieces)},
            {"pieceShapes", listOf(readOutline, pieces, pieces)},
            {"marks", listOf(readColour, 2, 2)},
            {"characters", listOf(readColour, net::characterColours, net::characterColours)}};
        for (const char* colour :
             {"panel",        "surface",   "well",      "field",      "line",        "scrim",
              "hover",        "text",      "quietText", "good",       "gold",        "bad",
              "ice",          "dust",      "accent",    "accentText", "focusRing",   "frozenWash",
              "confusedWash", "frost",     "pieceMark", "pieceRim",   "powerCore",   "powerMark",
              "spark",        "sparkGlow", "blast",     "stone",      "stoneMark",   "faintLine",
              "grass",        "cardFace",  "cardEdge",  "cardBack",   "cardBackMark"}) {
            known[colour] = readColour;
        }
        return known;
    }();
    return all;
}

} // namespace

bool isColour(const QString& text) {
    return QColor::isValidColorName(text) && (!text.startsWith(u'#') || text.size() <= 9);
}

std::variant<QVariant, QString> readToken(const QString& name, const QJsonValue& value,
                                          const SkinFiles& files) {
    const Reader reader = readers().value(name);
    if (!reader) {
        return refused("There is no such token. The skin.json of an export has them all.");
    }
    return reader(value, files);
}

} // namespace conquer::gui
