#include "app/store/reason_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace conquer::store {
namespace {

QJsonArray arrayOf(const Reason& sentence) {
    QJsonArray parts{QString::fromStdString(sentence.text)};
    for (const std::string& detail : sentence.details) {
        parts.append(QString::fromStdString(detail));
    }
    for (const Reason& next : sentence.more) {
        parts.append(arrayOf(next));
    }
    return parts;
}

Reason sentenceOf(const QJsonArray& parts) {
    Reason sentence{parts.at(0).toString().toStdString(), {}};
    for (qsizetype at = 1; at < parts.size(); ++at) {
        if (parts[at].isArray()) {
            sentence.more.push_back(sentenceOf(parts[at].toArray()));
        } else {
            sentence.details.push_back(parts[at].toString().toStdString());
        }
    }
    return sentence;
}

} // namespace

QString reasonToJson(const Reason& sentence) {
    return QString::fromUtf8(QJsonDocument(arrayOf(sentence)).toJson(QJsonDocument::Compact));
}

Reason reasonFromJson(const QString& json) {
    return sentenceOf(QJsonDocument::fromJson(json.toUtf8()).array());
}

} // namespace conquer::store
