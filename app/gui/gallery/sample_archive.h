// An archive in a temporary folder, for the gallery.
#pragma once

#include "app/gui/history/archive.h"

#include <QTemporaryDir>

namespace conquer::gui {

class SampleArchive : public QObject {
    Q_OBJECT
    QML_ELEMENT

    Q_PROPERTY(conquer::gui::Archive* archive READ archive CONSTANT)
    /// True once the folder holds what was staged.
    Q_PROPERTY(bool settled READ isSettled NOTIFY settledChanged)

public:
    explicit SampleArchive(QObject* parent = nullptr);
    ~SampleArchive() override;

    /// Records that model's matches from now on.
    Q_INVOKABLE void record(conquer::gui::GameModel* game);
    /// Starts again from an empty folder. The pose is nothing, or one of:
    /// - played: matches and bests. The first ids are one for each game, in the catalog's order.
    /// - crowd: one match at the largest table.
    /// - unfinished: a match to continue.
    /// - newer: a database that this version cannot read.
    /// - ask: the next match is asked about.
    Q_INVOKABLE void stage(const QString& pose);

    Archive* archive() { return &_archive; }
    bool isSettled() const { return _isSettled; }

signals:
    void settledChanged();

private:
    /// Replaces the folder and its profile with empty ones.
    void startAfresh();
    void setSettled(bool settled);

    std::shared_ptr<QTemporaryDir> _folder;
    std::unique_ptr<client::Profile> _profile;
    QPointer<client::PlayerSession> _recorded;
    Archive _archive;
    bool _isSettled = false;
};

} // namespace conquer::gui
