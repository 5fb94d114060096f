// INI files in the form that QSettings writes, and as editors save them. QSettings itself does not
// say which lines it could not read, and on a full disk it can replace a file with an empty one.
#pragma once

#include <QList>
#include <QStringList>

namespace conquer::store {

constexpr qint64 maxIniBytes = qint64{4} * 1024 * 1024;

struct IniEntry {
    /// Empty for [General]. It is `lostSection` after damage that may have held a heading.
    QString section;
    QString key;
    /// A value with commas outside its quotes has several.
    QStringList parts;

    static constexpr QLatin1String lostSection{"?"};

    QString text() const { return parts.join(QStringLiteral(", ")); }
};

struct IniFile {
    /// In the file's order, with any that repeat.
    QList<IniEntry> entries;
    /// It is there, but it is empty or too large, or a line of it could not be read.
    bool isDamaged = false;
    bool isEmpty = false;
};

/// A file that only programs write ends with an entry's line break, unless it has been cut short.
IniFile readIni(const QString& path, bool isEditedByHand);
/// The entries of a section must be together.
QByteArray spellIni(const QList<IniEntry>& entries);

} // namespace conquer::store
