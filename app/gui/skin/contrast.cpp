#include "app/gui/skin/contrast.h"

#include <QSet>

#include <cmath>

namespace conquer::gui {
namespace {

QColor laidOver(const QColor& top, const QColor& ground) {
    const auto mix = [&](float above, float below) {
        return below + (top.alphaF() * (above - below));
    };
    return QColor::fromRgbF(mix(top.redF(), ground.redF()), mix(top.greenF(), ground.greenF()),
                            mix(top.blueF(), ground.blueF()));
}

struct Pair {
    QString ink;
    /// From the bottom up, over the sky.
    QStringList layers;
};

std::vector<Pair> pairsToCheck() {
    std::vector<Pair> pairs{{"accentText", {"accent"}}, {"surface", {"text"}}};
    for (const char* ink : {"text", "quietText", "good", "gold", "bad", "ice", "dust"}) {
        for (const QStringList& layers :
             std::vector<QStringList>{{"surface"}, {"surface", "hover"}, {"well"}, {"panel"}, {}}) {
            pairs.push_back({ink, layers});
        }
    }
    return pairs;
}

double worstContrast(const Pair& pair, const QVariantMap& tokens) {
    // Only the top of the sky has text straight on it.
    const QVariantList sky = tokens["sky"].toList().mid(0, pair.layers.isEmpty() ? 1 : -1);
    double worst = std::numeric_limits<double>::max();
    for (const QVariant& shade : sky) {
        auto ground = shade.value<QColor>();
        for (const QString& layer : pair.layers) {
            ground = laidOver(tokens[layer].value<QColor>(), ground);
        }
        worst = std::min(worst, contrastOf(tokens[pair.ink].value<QColor>(), ground));
    }
    return worst;
}

} // namespace

double luminanceOf(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) +
           (0.0722 * linear(colour.blueF()));
}

double contrastOf(const QColor& ink, const QColor& ground) {
    const double one = luminanceOf(laidOver(ink, ground)) + 0.05;
    const double other = luminanceOf(ground) + 0.05;
    return std::max(one, other) / std::min(one, other);
}

QString spellContrast(double contrast) {
    return QString::number(std::floor(10 * contrast) / 10, 'f', 1) + ":1";
}

QStringList poorContrastsIn(const Skin& skin) {
    QStringList found;
    QSet<QString> told;
    for (const bool dark : {true, false}) {
        for (const QString& world : worldNames()) {
            const QVariantMap tokens = skin.tokens(world, dark);
            for (const Pair& pair : pairsToCheck()) {
                const double contrast = worstContrast(pair, tokens);
                const QString ground = pair.layers.value(0, QStringLiteral("sky"));
                int line = 0;
                for (const QString& token :
                     QStringList{pair.ink} + pair.layers + QStringList{"sky"}) {
                    line = line > 0 ? line : skin.tokenFile().lineOf(token, world, dark);
                }
                const QString what =
                    tokenFileName +
                    QStringLiteral(":%1: %2 on %3").arg(QString::number(line), pair.ink, ground);
                const QString theme = dark ? "dark" : "light";
                if (contrast < leastContrast && !told.contains(what + theme)) {
                    told.insert(what + theme);
                    found.append(what +
                                 QStringLiteral(" has a contrast of %1 in the %2 theme of "
                                                "%3, and needs 4.5:1.")
                                     .arg(spellContrast(contrast), theme, world) +
                                 (tokens[ground].value<QColor>().alphaF() < 0.5
                                      ? " Of eight digits, the first two are the opacity."
                                      : ""));
                }
            }
        }
    }
    return found;
}

} // namespace conquer::gui
