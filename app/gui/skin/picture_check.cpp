#include "app/gui/skin/picture_check.h"

#include <QBuffer>
#include <QImageReader>
#include <QMultiHash>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <algorithm>

namespace conquer::gui {
namespace {

/// In a style: all but `url(#id)`. A backslash could spell either word in disguise.
bool styleRefersOutside(QStringView style) {
    static const QRegularExpression reference(QStringLiteral(R"(url\s*\((?!\s*["']?#)|@import|\\)"),
                                              QRegularExpression::CaseInsensitiveOption);
    return reference.match(style.toString()).hasMatch();
}

bool attributeRefersOutside(const QXmlStreamAttribute& attribute) {
    if (attribute.name() == u"href") {
        return !attribute.value().startsWith(u'#');
    }
    // Editors keep their own notes in attributes with a prefix, which nothing draws.
    return attribute.prefix().isEmpty() && styleRefersOutside(attribute.value());
}

/// Qt's SVG reader would open any file on this device that the picture names.
void raiseOnOutsideReference(QXmlStreamReader& xml) {
    static const QStringList banned{"image", "feImage", "script", "foreignObject"};
    if (xml.isStartElement() && banned.contains(xml.name())) {
        xml.raiseError(QStringLiteral("A skin's SVG cannot hold <%1>.").arg(xml.name()));
    } else if (xml.isProcessingInstruction() || !xml.entityDeclarations().isEmpty() ||
               (xml.isStartElement() &&
                (std::ranges::any_of(xml.attributes(), attributeRefersOutside) ||
                 (xml.name() == u"style" && styleRefersOutside(xml.readElementText()))))) {
        xml.raiseError(QStringLiteral("This refers to something outside the picture."));
    }
}

/// Counts what an SVG draws. A few `use` elements can repeat a group millions of times.
class ElementCount {
public:
    void note(const QXmlStreamReader& xml) {
        if (xml.isStartElement()) {
            _open.push_back(std::ssize(_elements));
            Element& element = _elements.emplace_back();
            for (const QXmlStreamAttribute& attribute : xml.attributes()) {
                if (attribute.name() == u"id") {
                    _byId.insert(u'#' + attribute.value().toString(), _open.back());
                } else if (attribute.name() == u"href") {
                    element.repeats = attribute.value().toString();
                }
            }
        } else if (xml.isEndElement()) {
            _elements[_open.back()].end = std::ssize(_elements);
            _open.pop_back();
        }
    }

    bool exceeds(qsizetype limit) const {
        qsizetype count = 0;
        for (QList<qsizetype> waiting{0}; !waiting.isEmpty() && !_elements.empty();) {
            const qsizetype first = waiting.takeLast();
            for (qsizetype at = first; at < _elements[first].end; ++at) {
                waiting += _byId.values(_elements[at].repeats);
                if (++count + waiting.size() > limit) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    struct Element {
        /// The place after the last one inside it.
        qsizetype end = 0;
        QString repeats;
    };

    std::vector<Element> _elements;
    std::vector<qsizetype> _open;
    QMultiHash<QString, qsizetype> _byId;
};

} // namespace

std::optional<QString> refusePicture(const QString& path, const QByteArray& bytes) {
    if (path.endsWith(u".svg", Qt::CaseInsensitive)) {
        QXmlStreamReader xml(bytes);
        ElementCount elements;
        while (!xml.atEnd()) {
            xml.readNext();
            // A style is read whole, with its end.
            if (xml.name() != u"style") {
                elements.note(xml);
            }
            raiseOnOutsideReference(xml);
        }
        if (xml.hasError()) {
            return path + u':' + QString::number(xml.lineNumber()) + ": " + xml.errorString();
        }
        if (elements.exceeds(maxSvgElements)) {
            return path + QStringLiteral(": an SVG has at most %1 elements, with each copy that "
                                         "<use> makes. Save this one as a PNG.")
                              .arg(maxSvgElements);
        }
        const QSvgRenderer picture(bytes);
        if (!picture.isValid() || picture.defaultSize().isEmpty()) {
            return path + ": this is not an SVG picture.";
        }
        return std::nullopt;
    }
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, "png");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > longestPictureSide) {
        return path + QStringLiteral(": a picture is at most %1 pixels wide and high.")
                          .arg(longestPictureSide);
    }
    if (size.isEmpty() || reader.read().isNull()) {
        return path + ": this is not a whole PNG file.";
    }
    return std::nullopt;
}

} // namespace conquer::gui
