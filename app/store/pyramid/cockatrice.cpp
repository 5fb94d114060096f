#include "app/store/pyramid/cockatrice.h"

#include <QXmlStreamReader>

namespace conquer::store {
namespace {

Result<Source> readCockatrice(const QString& xml) {
    QXmlStreamReader reader(xml);
    Source lines{{1, "Champion: any"}};
    const auto add = [&](const QString& line) {
        lines.push_back({static_cast<int>(reader.lineNumber()), line.simplified().toStdString()});
    };
    if (reader.readNextStartElement() && reader.name() != u"cockatrice_deck") {
        return because("That is XML, but not a deck from Cockatrice.");
    }
    bool isMain = false;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QXmlStreamAttributes attributes = reader.attributes();
        if (reader.name() == u"deckname") {
            add(QStringLiteral("name: ") + reader.readElementText());
        } else if (reader.name() == u"comments") {
            for (const QString& line : reader.readElementText().split(u'\n')) {
                if (line.trimmed().startsWith(u"champion:", Qt::CaseInsensitive)) {
                    add(line);
                }
            }
        } else if (reader.name() == u"zone") {
            isMain = attributes.value("name").compare(u"main", Qt::CaseInsensitive) == 0;
        } else if (reader.name() == u"card") {
            add(QStringLiteral("%1%2 %3").arg(isMain ? u"" : u"SB: ", attributes.value("number"),
                                              attributes.value("name")));
        }
    }
    if (reader.hasError()) {
        return because("Line %1: %2", reader.lineNumber(), reader.errorString().toStdString());
    }
    return lines;
}

} // namespace

ForeignFormat cockatrice() {
    return {
        .setting = "deck",
        .misplaced = because("That is a deck."),
        .matches = [](const QString& text) { return QStringView(text).trimmed().startsWith(u'<'); },
        .read = readCockatrice};
}

} // namespace conquer::store
