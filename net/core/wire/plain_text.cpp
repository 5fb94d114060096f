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

bool isInvisible(char32_t letter) {
    constexpr char32_t graphemeJoiner = 0x34f;
    const bool selectsVariant = letter >= 0xfe00 && letter <= 0xfe0f;
    return QChar::category(letter) == QChar::Other_Format || selectsVariant ||
           letter == graphemeJoiner;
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

QString normalised(const QString& text) {
    std::u32string visible;
    for (const char32_t letter : text.toUcs4()) {
        if (QChar::isDigit(letter)) {
            visible += static_cast<char32_t>('0' + QChar::digitValue(letter));
        } else if (!isInvisible(letter)) {
            visible += letter;
        }
    }
    return QString::fromStdU32String(visible).normalized(QString::NormalizationForm_KC);
}

QString folded(const QString& text) {
    // A text that is wholly invisible must still differ from none.
    const QString visible = normalised(text).trimmed();
    return (visible.isEmpty() ? text.trimmed() : visible).toCaseFolded();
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
