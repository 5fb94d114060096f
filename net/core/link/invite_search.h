// Finds an invite, or a browser's link, in whatever a messenger, an e-mail or a keyboard has made
// of it.
#pragma once

#include "engine/core/reason.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace conquer::net {

constexpr QLatin1String inviteScheme("conquer://");
/// It is written in hexadecimal, because a messenger leaves a last - or _ out of a link.
constexpr qsizetype passBytes = 10;
/// Of the text in which an address or an invite is looked for.
constexpr qsizetype maxAddressTextLength = 10'000;

/// The parts of an invite, as they are written in it.
struct InviteParts {
    /// The host and the port.
    QString place;
    /// Percent-encoded, and without its slash.
    QString room = {};
    QString key = {};
    QString pass = {};
    QStringList otherHosts = {};
    bool isServer = false;
    /// A link names it if it is not the page's.
    std::optional<quint16> port = std::nullopt;

    bool operator==(const InviteParts&) const = default;
};

/// The text as `normalised` gives it, and with the full stops of other scripts as ASCII's.
QString withPlainPunctuation(const QString& text);

/// Whether the text has an invite's key or the start of one, and so is more than an address.
bool mentionsInviteKey(const QString& text);

/// Gives the reason unless the text holds exactly one invite, whole. It may hold that one several
/// times, and cut short as the label of a link.
Result<InviteParts> findInvite(const QString& text);

Reason brokenInvite();

} // namespace conquer::net
