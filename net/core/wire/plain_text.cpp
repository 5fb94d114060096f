#include "net/core/wire/plain_text.h"

#include <QList>
#include <QTextBoundaryFinder>

namespace conquer::net {
namespace {

bool isPlain(QChar letter) {
    return !isDirectionControl(letter.unicode()) && letter.category() != QChar::Other_Control &&
           letter.category() != QChar::Separator_Line &&
           letter.category() != QChar::Separator_Paragraph;
}

} // namespace

QString plainText(const QString& text) {
    QString plain;
    for (const QChar letter : text) {
        if (isPlain(letter)) {
            plain += letter;
        } else if (letter.isSpace()) {
            plain += u' ';
        }
    }
    return plain;
}

QString composed(const QString& text) {
    constexpr int mostMarks = 30;
    std::u32string kept;
    for (int marks = 0; const char32_t letter : text.toUcs4()) {
        marks = QChar::isMark(letter) ? marks + 1 : 0;
        if (marks <= mostMarks) {
            kept += letter;
        }
    }
    return QString::fromStdU32String(kept).normalized(QString::NormalizationForm_C);
}

QString folded(const QString& text) {
    return text.trimmed().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

QString plainName(const QString& name, int characters, std::size_t bytes) {
    const QString plain = plainText(name).simplified();
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, plain);
    qsizetype length = 0;
    for (int count = 0; count < characters; ++count) {
        const qsizetype next = finder.toNextBoundary();
        if (next < 0 || plain.left(next).toStdString().size() > bytes) {
            break;
        }
        length = next;
    }
    return plain.left(length).trimmed();
}

} // namespace conquer::net
