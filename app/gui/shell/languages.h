// The translations that are built in, and which of them is in use.
#pragma once

#include <QTranslator>

namespace conquer::gui {

class Languages {
public:
    /// Each is a map of `code`, `name` (in that language) and `machine` (machine-translated).
    static QVariantList available();

    /// Takes a code, or "system". Whatever has no translation is shown in English.
    void use(const QString& code);

private:
    QTranslator _translator;
};

} // namespace conquer::gui
