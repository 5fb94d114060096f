// The app as it is built for browsers: one page, and the files that it loads. `./play --web` makes
// it. Its files are all opened at once, so no request ever names a file on the disk.
#pragma once

#include "net/http/responder.h"
#include "net/http/shared_skin.h"

#include <QFile>
#include <QHash>

namespace conquer::http {

class Bundle {
public:
    /// The folder has index.html, and files/NAME.gz for each other file. Gives nothing unless all
    /// of them can be read.
    static std::optional<Bundle> read(const QString& folder);
    /// Differs between any two builds. Empty if the folder has no page.
    static std::string idOf(const QString& folder);
    /// CONQUER_WEB_DIR, or else the one that is installed with the program.
    static QString usualFolder();

    /// It names the skin, if there is one.
    Response page(const SharedSkin::File& skin, bool deflates) const;
    /// Gives nothing for a path that is not one of the files' or the skin's.
    std::optional<Response> file(const QByteArray& path, const SharedSkin::File& skin) const;

private:
    /// It takes no memory until it is asked for, and stays whole if it is deleted before that.
    struct File {
        std::shared_ptr<QFile> mapping;
        QByteArrayView mapped;
        QByteArray contents = {};
    };

    QByteArray _page;
    /// The page as it was last sent deflated, before and after.
    mutable std::pair<QByteArray, QByteArray> _deflated;
    /// By path, and compressed.
    mutable QHash<QByteArray, File> _files;
};

} // namespace conquer::http
