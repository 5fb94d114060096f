// A phone has no folder beside its program, and carries the browser's bundle as a Qt resource.
#include "net/http/bundle.h"
#include "tests/support/suite.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace bundle_test {

using namespace conquer;

class BundleTest : public QObject {
    Q_OBJECT

private slots:
    void aBundleIsServedFromAResource() {
        const QString folder =
            QDir(QCoreApplication::applicationDirPath()).filePath(":/tiny_bundle");
        const std::optional<http::Bundle> bundle = http::Bundle::read(folder);
        QVERIFY(bundle);
        QVERIFY(!http::Bundle::idOf(folder).empty());
        QVERIFY(bundle->page({}, false).body.contains("files/app.1a2b.js"));
        const std::optional<http::Response> script = bundle->file("/files/app.1a2b.js", {});
        QVERIFY(script);
        // Qt may compress a resource, and must give back the gzip file itself.
        QVERIFY(script->body.startsWith("\x1f\x8b"));
    }

    void aBundleThatIsDeletedIsStillServedWhole() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("files");
        for (const QString name : {"/index.html", "/files/app.1a2b.js.gz"}) {
            QVERIFY(QFile::copy(":/tiny_bundle" + name, folder.path() + name));
        }
        const std::optional<http::Bundle> bundle = http::Bundle::read(folder.path());
        QDir(folder.path()).removeRecursively();
        QCOMPARE(bundle.value().file("/files/app.1a2b.js", {}).value().body,
                 http::Bundle::read(":/tiny_bundle").value().file("/files/app.1a2b.js", {})->body);
    }

    void aPhoneThatWasBuiltWithoutItHasNone() {
        QVERIFY(!http::Bundle::read(":/web"));
        QVERIFY(http::Bundle::idOf(":/web").empty());
    }
};

const bool added = test::addSuite<BundleTest>();

} // namespace bundle_test

#include "bundle_test.moc"
