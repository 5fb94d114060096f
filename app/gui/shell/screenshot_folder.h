// The folder that --screenshots writes its pictures to.
#pragma once

#include "app/store/export_file.h"

#include <QImage>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace conquer::gui {

class ScreenshotFolder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It comes from --screenshots.")

public:
    explicit ScreenshotFolder(store::ExportTarget folder) : _folder(std::move(folder)) {}

    Refusal make() const;
    /// Writes a PNG file. Gives a sentence if it cannot, and otherwise nothing.
    Q_INVOKABLE QString save(const QString& name, const QImage& picture) const;

private:
    const store::ExportTarget _folder;
};

} // namespace conquer::gui
