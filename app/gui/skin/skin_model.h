// The skin that is in use, as QML sees it, and the choice of another. docs/models.md describes what
// it offers to QML.
#pragma once

#include "app/gui/skin/drawing.h"
#include "app/gui/skin/folder_watcher.h"
#include "app/gui/skin/skin_shelf.h"

#include <QQmlEngine>

namespace conquer::gui {

class SkinModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.skin.")

    Q_PROPERTY(int revision MEMBER _revision NOTIFY changed)
    Q_PROPERTY(QString chosen READ chosen NOTIFY changed)
    /// It comes from --qml-dir or from a host, and so no other can be chosen.
    Q_PROPERTY(bool fixed MEMBER _isFixed NOTIFY changed)
    Q_PROPERTY(QVariantList available READ available NOTIFY listed)

public:
    /// What is remembered of the player's choice.
    struct Choice {
        QString id;
        /// The digest of the code that the player agreed to run, so that no other code ever does.
        QString trusted;
    };

    SkinModel(const QString& dataFolder, const Choice& choice);

    Q_INVOKABLE QVariantMap tokens(const QString& world, bool dark) const;
    /// A source for a DrawnImage, or an Image with a `sourceSize`. `skin` is that of some `tokens`.
    /// The recipe has `layers`, each the path of a picture, or the text of an `svg`. It may have
    /// the `ink` that stands for currentColor in them, and the colours of a `sky` to go behind
    /// them.
    Q_INVOKABLE QUrl drawing(const QString& skin, const QVariantMap& recipe) const;
    /// Reads the skins afresh, for `available`.
    Q_INVOKABLE void look();
    /// One of `available`, with its code as it was when it was listed.
    Q_INVOKABLE void choose(const QString& id);
    /// Makes the folder for the player's skins, and gives it.
    Q_INVOKABLE QUrl folder() const;

    QString chosen() const { return _choice.id; }
    QVariantList available() const;

    /// Uses a designer's folder, and follows each save.
    void edit(const QString& folder);
    /// From Skin::forGuests.
    void takeFromHost(const QByteArray& packed);
    void addProviderTo(QQmlEngine& engine) const;

    const Skin& skin() const { return _skin; }
    bool runsCode() const;
    bool isBeingEdited() const { return _watcher.has_value(); }
    /// What was wrong with it when it was last read.
    QStringList problems() const { return _problems; }
    /// Empty unless it has been read from one.
    QString skinFolder() const { return _folder; }
    /// Where its sounds are, if it has any.
    QString soundFolder() const;

signals:
    void changed();
    void listed();
    void chose(const conquer::gui::SkinModel::Choice& choice);

private:
    /// The last skin stays if this one cannot be read.
    void use(const ShelvedSkin& shelved);
    void offerForDrawing();

    const SkinShelf _shelf;
    Choice _choice;
    Skin _skin;
    QString _folder;
    QStringList _problems;
    int _revision = 0;
    bool _isFixed = false;
    QList<ShelvedSkin> _listed;
    std::optional<FolderWatcher> _watcher;
    const std::shared_ptr<DrawnSkins> _drawn = std::make_shared<DrawnSkins>();
};

} // namespace conquer::gui
