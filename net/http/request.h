// The head of an HTTP/1 request. No request that Conquer answers has a body.
#pragma once

#include <QByteArray>
#include <QMap>

#include <optional>

namespace conquer::http {

struct Request {
    QByteArray method;
    /// As it was sent, without any query. It starts with a slash.
    QByteArray path;
    /// By name in lower case. The values of one that is repeated are joined by commas.
    QMap<QByteArray, QByteArray> headers = {};

    QByteArray header(const QByteArray& name) const { return headers.value(name); }
    /// The header's value as a list, in lower case.
    QByteArrayList list(const QByteArray& name) const;
};

/// How many of the bytes are the head, with its empty line. Nothing if that has not come yet.
std::optional<qsizetype> headLength(const QByteArray& bytes);
/// Gives nothing if it is malformed.
std::optional<Request> parseRequest(const QByteArray& head);

} // namespace conquer::http
