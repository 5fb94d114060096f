#include "app/browser/templates.h"

#include <QtGlobal>

#ifdef Q_OS_WASM
#include <QtQuickTemplates2/private/qquickslider_p.h>
#include <QtQuickTemplates2/private/qquicktextfield_p.h>

namespace conquer::browser {

void registerTemplates() {
    constexpr const char* module = "QtQuick.Templates";
    qmlRegisterTypesAndRevisions<QQuickControl, QQuickSlider, QQuickTextField>(module,
                                                                               QT_VERSION_MAJOR);
    qmlRegisterAnonymousTypesAndRevisions<QQuickItem>(module, QT_VERSION_MAJOR);
    qmlRegisterAnonymousTypesAndRevisions<QQuickTextInput>(module, QT_VERSION_MAJOR);
    qmlRegisterModule(module, QT_VERSION_MAJOR, QT_VERSION_MINOR);
}

} // namespace conquer::browser
#endif
