#include "app/gui/shell/screenshot_folder.h"

#include "app/gui/common/wording.h"

#include <QBuffer>
#include <QDir>

namespace conquer::gui {

Refusal ScreenshotFolder::make() const {
    if (Refusal refusal = refuseDataFolder(_folder)) {
        return refusal;
    }
    if (!QDir().mkpath(_folder.path)) {
        return because("The folder %1 cannot be made.", _folder.path.toStdString());
    }
    return std::nullopt;
}

QString ScreenshotFolder::save(const QString& name, const QImage& picture) const {
    QBuffer png;
    picture.save(&png, "PNG");
    const Refusal failure =
        store::writeExport({_folder.path + u'/' + name, _folder.dataFolder, _folder.force},
                           store::beginningWith("\x89PNG"), png.data());
    return failure ? shownText(*failure) : QString();
}

} // namespace conquer::gui
