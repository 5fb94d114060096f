#include "net/lan/interfaces.h"

#include <algorithm>

namespace conquer::net {
namespace {

constexpr char limitVariable[] = "CONQUER_INTERFACE";

bool isCalled(const QNetworkInterface& adapter, const QString& name) {
    return adapter.name() == name || adapter.humanReadableName() == name;
}

} // namespace

std::optional<Reason> limitToInterfaces(const QStringList& names) {
    const QList<QNetworkInterface> all = QNetworkInterface::allInterfaces();
    for (const QString& name : names) {
        if (std::none_of(all.begin(), all.end(),
                         [&](const auto& adapter) { return isCalled(adapter, name); })) {
            QStringList known;
            for (const QNetworkInterface& adapter : all) {
                known.append(adapter.humanReadableName());
            }
            return because("There is no network interface “%1”. This device has %2.",
                           name.toStdString(), known.join(u", ").toStdString());
        }
    }
    if (!names.isEmpty()) {
        qputenv(limitVariable, names.join(u',').toLocal8Bit());
    }
    return std::nullopt;
}

QList<QNetworkInterface> usableInterfaces() {
    const QStringList names = qEnvironmentVariable(limitVariable).split(u',', Qt::SkipEmptyParts);
    QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
    adapters.removeIf([&](const QNetworkInterface& adapter) {
        const auto isThis = [&](const QString& name) { return isCalled(adapter, name); };
        return !adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning) ||
               (!names.isEmpty() && std::none_of(names.begin(), names.end(), isThis));
    });
    return adapters;
}

} // namespace conquer::net
