#include "net/http/bundle.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace conquer::http {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray typeOf(const QByteArray& path) {
    static const QHash<QByteArray, QByteArray> types{{"js", "text/javascript; charset=utf-8"},
                                                     {"svg", "image/svg+xml"},
                                                     {"txt", "text/plain; charset=utf-8"},
                                                     {"wasm", "application/wasm"}};
    return types.value(path.split('.').back(), "application/octet-stream");
}

} // namespace

std::optional<Bundle> Bundle::read(const QString& folder) {
    Bundle bundle;
    bundle._page = contentsOf(folder + "/index.html");
    for (const QFileInfo& file : QDir(folder + "/files").entryInfoList({"*.gz"}, QDir::Files)) {
        const auto mapping = std::make_shared<QFile>(file.filePath());
        const uchar* const start =
            mapping->open(QIODevice::ReadOnly) ? mapping->map(0, mapping->size()) : nullptr;
        if (!start) {
            return std::nullopt;
        }
        bundle._files["/files/" + file.completeBaseName().toUtf8()] = {mapping,
                                                                       {start, mapping->size()}};
        mapping->close();
    }
    return bundle._page.isEmpty() || bundle._files.isEmpty() ? std::nullopt : std::optional(bundle);
}

std::string Bundle::idOf(const QString& folder) {
    // The page names each of the other files by its hash.
    QFile page(folder + QStringLiteral("/index.html"));
    return page.open(QIODevice::ReadOnly)
               ? QCryptographicHash::hash(page.readAll(), QCryptographicHash::Sha256)
                     .toHex()
                     .toStdString()
               : std::string();
}

QString Bundle::usualFolder() {
    return qEnvironmentVariable(
        "CONQUER_WEB_DIR",
        QDir(QCoreApplication::applicationDirPath()).filePath(QStringLiteral(CONQUER_BUNDLE_PATH)));
}

Response Bundle::page(const SharedSkin::File& skin, bool deflates) const {
    const QByteArray page =
        QByteArray(_page).replace("data-skin=\"\"", "data-skin=\"" + skin.path + '"');
    // Inside another site's frame, it could be tricked into joining.
    const QByteArray headers = "Cache-Control: no-cache\r\nVary: Accept-Encoding\r\n"
                               "Content-Security-Policy: frame-ancestors 'none'\r\n";
    const QByteArray type = "text/html; charset=utf-8";
    if (!deflates) {
        return {"200 OK", page, type, headers};
    }
    if (_deflated.first != page) {
        // Qt puts the length in front.
        _deflated = {page, qCompress(page).sliced(4)};
    }
    return {"200 OK", _deflated.second, type, headers + "Content-Encoding: deflate\r\n"};
}

std::optional<Response> Bundle::file(const QByteArray& path, const SharedSkin::File& skin) const {
    // Each name holds a hash of the contents.
    const QByteArray headers = "Cache-Control: public, max-age=31536000, immutable\r\n"
                               "Cross-Origin-Resource-Policy: same-origin\r\n";
    if (!skin.path.isEmpty() && path == skin.path) {
        return Response{"200 OK", skin.bytes, typeOf(path), headers};
    }
    if (!_files.contains(path)) {
        return std::nullopt;
    }
    File& asked = _files[path];
    if (asked.mapping) {
        // A copy, because a download may outlast this.
        asked = {{}, {}, asked.mapped.toByteArray()};
    }
    return Response{"200 OK", asked.contents, typeOf(path), headers + "Content-Encoding: gzip\r\n"};
}

} // namespace conquer::http
