// Looks at a screen as it was drawn, for text that is cut short or too faint on what lies behind
// it.
#pragma once

#include <QImage>
#include <QQuickItem>

namespace conquer::gui {

class TextInspector : public QObject {
    Q_OBJECT
    QML_ELEMENT

    /// Text that starts like this may be cut short, as a long name is.
    Q_PROPERTY(QString longName MEMBER _longName NOTIFY longNameChanged)

public:
    using QObject::QObject;

    /// Each finding is a QML warning at the text's own file and line, and ends with `scene`.
    Q_INVOKABLE void inspect(QQuickItem* view, const QImage& picture, const QString& scene) const;

signals:
    void longNameChanged();

private:
    QString _longName;
};

} // namespace conquer::gui
