// settings.ini, which the window writes, people may edit, and the window and the terminal both
// read. A value that cannot be read gets a notice, and the choice that gives the least away.
#pragma once

#include "engine/core/reason.h"

#include <QMap>
#include <QString>

namespace conquer::store {

class SettingsFile {
public:
    explicit SettingsFile(const QString& folder);

    /// A setting that has a few fixed values is given in lower case, and a switch as "true" or
    /// "false". Empty if it is not set.
    QString value(const QString& key) const { return _values.value(key); }
    /// What could not be read, and what is used in its place.
    const std::optional<Reason>& notice() const { return _notice; }

    /// Tells whether that is a change.
    bool set(const QString& key, const QString& value);
    /// Writes the changes, beside any that another copy has made. If it fails, the file is as it
    /// was. A damaged file is kept under another name.
    std::optional<Reason> save();

private:
    const QString _path;
    QMap<QString, QString> _values;
    QMap<QString, QString> _unsaved;
    std::optional<Reason> _notice;
};

} // namespace conquer::store
