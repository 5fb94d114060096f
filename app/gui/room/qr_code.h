// Draws text as a QR code, with its quiet zone, in whole pixels of the screen.
#pragma once

#include <QImage>
#include <QQuickPaintedItem>

namespace conquer::gui {

class QrCode : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(QString text READ text WRITE setText NOTIFY textChanged)
    /// Squares along one side, the quiet zone included. 0 if the text is empty or too long.
    Q_PROPERTY(int modules READ modules NOTIFY textChanged)
    Q_PROPERTY(QColor ink MEMBER _ink NOTIFY coloursChanged)
    Q_PROPERTY(QColor paper MEMBER _paper NOTIFY coloursChanged)

public:
    explicit QrCode(QQuickItem* parent = nullptr);

    QString text() const { return _text; }
    void setText(const QString& text);
    int modules() const { return _squares.width(); }

    void paint(QPainter* painter) override;

signals:
    void textChanged();
    void coloursChanged();

private:
    QString _text;
    /// A pixel for each module: 1 for ink.
    QImage _squares;
    QColor _ink = Qt::black;
    QColor _paper = Qt::white;
};

} // namespace conquer::gui
