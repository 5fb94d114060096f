#include "net/core/link/invite_search.h"

#include "net/core/wire/plain_text.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>
#include <optional>

namespace conquer::net {
namespace {

constexpr qsizetype maxOtherHosts = 15;
/// A link that has been through several redirections is encoded once for each.
constexpr int maxEncodings = 3;

QRegularExpression ignoringCase(const char* pattern) {
    return QRegularExpression(QString::fromUtf8(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

/// Text without its white space, since a line may have been broken anywhere.
struct Squeezed {
    QString letters;
    /// For each letter, what stood before it: a space, a line break, or nothing as a null.
    QString gaps;

    static Squeezed from(const QString& text) {
        Squeezed squeezed;
        QChar gap;
        for (const QChar letter : text) {
            if (letter.isSpace()) {
                gap = letter == u' ' && gap != u'\n' ? u' ' : u'\n';
            } else if (letter != u'>' || gap != u'\n') { // A reply quotes each line with that.
                squeezed.letters += letter;
                squeezed.gaps += std::exchange(gap, {});
            }
        }
        return squeezed;
    }

    Squeezed mid(qsizetype start, qsizetype length) const {
        return {letters.mid(start, length), gaps.mid(start, length)};
    }

    bool hasGapIn(qsizetype start, qsizetype end) const {
        return std::any_of(gaps.begin() + start, gaps.begin() + end,
                           [](QChar gap) { return !gap.isNull(); });
    }

    bool endsWordAt(qsizetype end) const {
        return end == letters.size() || !gaps[end].isNull() || letters[end] > u'z' ||
               !letters[end].isLetterOrNumber();
    }

    /// With its spaces, and without its line breaks.
    QString unbroken() const {
        QString text;
        for (qsizetype at = 0; at < letters.size(); ++at) {
            text += gaps[at] == u' ' ? QString(u' ') + letters[at] : QString(letters[at]);
        }
        return text;
    }
};

QString withLinksDecoded(QString text) {
    static const QRegularExpression word(QStringLiteral(R"([^ &<>"|()]+)"));
    static const QRegularExpression encodedKey =
        ignoringCase(R"(key%(25)*3D([\w-]|%(25)*(2D|5F)){43})");
    for (const QRegularExpressionMatch& match : word.globalMatch(QString(text))) {
        QString link = Squeezed::from(match.captured()).letters;
        for (int round = 0; round < maxEncodings && link.contains(encodedKey); ++round) {
            link = QUrl::fromPercentEncoding(link.toUtf8());
        }
        if (match.captured().count(u'%') > link.count(u'%')) {
            text.replace(match.captured(), link);
        }
    }
    return text;
}

/// Undoes the escapes of HTML, Markdown, shells and URLs, and the dashes of a typesetter.
QString unescaped(const QString& typed) {
    static const QRegularExpression ampersand = ignoringCase(R"(&(amp;|#0*38;|#x0*26;)+)");
    static const QRegularExpression equals = ignoringCase(R"(&#0*61;|&#x0*3d;|&equals;|\\u003d)");
    static const QRegularExpression hash = ignoringCase(R"(%(25)*23(?=(also|key|pass|server)=))");
    static const QRegularExpression slash =
        ignoringCase(R"(&#0*47;|&#x0*2f;|&sol;|%(25)*2F(?=(pass|port|server)=))");
    static const QRegularExpression entity(QStringLiteral(R"(&#?\w+;)"));
    static const QRegularExpression dash(QStringLiteral("[\u2010-\u2013\u2212]"));
    return withLinksDecoded(withPlainPunctuation(typed)
                                .replace(ampersand, QStringLiteral("&"))
                                .replace(equals, QStringLiteral("="))
                                .replace(hash, QStringLiteral("#"))
                                .replace(slash, QStringLiteral("/"))
                                .replace(entity, QStringLiteral(" "))
                                .replace(dash, QStringLiteral("-"))
                                .replace(u'\u2014', QStringLiteral("--"))
                                .remove(u'\\'));
}

/// What follows each scheme, up to the next.
QList<Squeezed> linksIn(QString text) {
    static const QRegularExpression schemeless =
        ignoringCase(R"((?<![\w.:%-])(\[[\w.:%-]+\]|[\w.:%-]+)(:\d+)?(/[^?#]*)?\?key=)");
    // A messenger may put a scheme that it knows in place of ours, or in front of a bare address.
    static const QRegularExpression otherScheme =
        ignoringCase(R"(\b(https?|conquer):/*(?=[^\s?#]+\?key=))");
    // A browser's link differs from an invite in its scheme, and in the sign before its key.
    static const QRegularExpression pageLink =
        ignoringCase(R"(\bhttps?://((?:(?!://)[^ ?#])+)#(?=\s*k\s*e\s*y\s*=))");
    if (!Squeezed::from(text).letters.contains(inviteScheme, Qt::CaseInsensitive)) {
        text.replace(pageLink, inviteScheme + QStringLiteral("\\1?"));
    }
    text.replace(QStringLiteral("#key="), QStringLiteral("?key="));
    if (!Squeezed::from(text).letters.contains(inviteScheme, Qt::CaseInsensitive)) {
        text.remove(otherScheme);
        text.replace(schemeless, inviteScheme + QStringLiteral("\\1\\2\\3?key="));
    }
    const Squeezed whole = Squeezed::from(text);
    QList<Squeezed> links;
    for (qsizetype at = whole.letters.indexOf(inviteScheme, 0, Qt::CaseInsensitive); at >= 0;) {
        const qsizetype start = at + inviteScheme.size();
        at = whole.letters.indexOf(inviteScheme, start, Qt::CaseInsensitive);
        links.append(whole.mid(start, at < 0 ? -1 : at - start));
    }
    return links;
}

struct WholeInvite {
    InviteParts parts;
    /// From after the scheme to the end of its last field.
    QString text;
};

/// The key and the pass have fixed lengths, which is how an invite ends where no space follows.
std::optional<WholeInvite> readLink(const Squeezed& link) {
    static const QRegularExpression head(QStringLiteral(R"(^([^/?#]+)(?:/([^?#]*))?(?=\?))"));
    static const QRegularExpression field =
        ignoringCase(R"(\G[?&#/]+(?:key=(?<key>[\w-]{43})|pass=(?<pass>[\da-f]{20})|)"
                     R"(also=(?<also>[\p{L}\p{M}\w.:%,-]*(?:[\p{L}\p{M}\w]|::))|)"
                     R"((?<server>server=1)|port=(?<port>\d+)|)"
                     R"((?<cut>key|pass|also|port)=|\w+=[\w.%~-]*))");
    const QRegularExpressionMatch start = head.match(link.letters);
    if (!start.hasMatch()) {
        return std::nullopt;
    }
    InviteParts parts{start.captured(1)};
    if (start.capturedLength(2) > 0) {
        parts.room = link.mid(start.capturedStart(2), start.capturedLength(2)).unbroken();
    }
    qsizetype end = start.capturedEnd();
    for (const QRegularExpressionMatch& match : field.globalMatch(link.letters, end)) {
        end = match.capturedEnd();
        const QString key = match.captured(u"key");
        const QString pass = match.captured(u"pass");
        const qsizetype fixedLength = key.size() + pass.size();
        // One that is cut short would otherwise be filled up from the words that follow it.
        const bool isFilledUp =
            fixedLength > 0 && link.hasGapIn(end - fixedLength, end) && !link.endsWordAt(end);
        if (match.capturedLength(u"port") > 0) {
            parts.port = match.captured(u"port").toUShort();
        }
        if (isFilledUp || match.capturedLength(u"cut") > 0 || parts.port == 0) {
            return std::nullopt;
        }
        parts.key += key;
        parts.pass = pass.isEmpty() ? parts.pass : pass.toLower();
        parts.otherHosts += match.captured(u"also").split(u',', Qt::SkipEmptyParts);
        parts.isServer = parts.isServer || match.capturedLength(u"server") > 0;
    }
    parts.otherHosts = parts.otherHosts.mid(0, maxOtherHosts);
    return parts.key.isEmpty() ? std::nullopt
                               : std::optional(WholeInvite{parts, link.letters.left(end)});
}

/// Whether the link is the invite again, or only its start, as a messenger shows a long link.
bool repeats(const WholeInvite& invite, const Squeezed& link) {
    if (const std::optional<WholeInvite> other = readLink(link)) {
        return other->parts == invite.parts || invite.text.startsWith(other->text);
    }
    static const QRegularExpression start(
        QStringLiteral(R"(^(?:\[[\w.:%]*\]?)?(?:(?!\.\.)[\w.:/?#&=%,-])*(?<![.:,_-]))"));
    const QString firstWord = link.unbroken().section(u' ', 0, 0);
    return invite.text.startsWith(start.match(firstWord).captured(), Qt::CaseInsensitive);
}

} // namespace

QString withPlainPunctuation(const QString& text) {
    // The ideographic full stop, and the decimal separator of Arabic and Persian keyboards.
    return normalised(text).replace(u'\u3002', u'.').replace(u'\u066b', u'.');
}

bool mentionsInviteKey(const QString& text) {
    static const QRegularExpression key = ignoringCase(R"([?&#]key=|key=[\w-]{20})");
    return Squeezed::from(unescaped(text.left(maxAddressTextLength))).letters.contains(key);
}

Result<InviteParts> findInvite(const QString& text) {
    static const QRegularExpression anyKey = ignoringCase(R"([?#]key=([\w-]{43}))");
    const QString plain = unescaped(text);
    const QList<Squeezed> links = linksIn(plain);
    std::optional<WholeInvite> longest;
    for (const Squeezed& link : links) {
        const std::optional<WholeInvite> invite = readLink(link);
        if (invite && (!longest || invite->text.size() > longest->text.size())) {
            longest = invite;
        }
    }
    if (!longest) {
        return brokenInvite();
    }
    bool isAlone =
        std::ranges::all_of(links, [&](const Squeezed& link) { return repeats(*longest, link); });
    // The other one may have lost its scheme.
    for (const QRegularExpressionMatch& key : anyKey.globalMatch(plain)) {
        isAlone = isAlone && key.captured(1) == longest->parts.key;
    }
    if (!isAlone) {
        return because("That text holds more than one invite. Paste only the one that you want.");
    }
    return longest->parts;
}

Reason brokenInvite() {
    return because("That invite is cut short or mistyped. Ask for it again.");
}

} // namespace conquer::net
