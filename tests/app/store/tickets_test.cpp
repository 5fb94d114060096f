#include "app/store/tickets.h"
#include "executor/threaded_executor.h"
#include "net/core/wire/cipher.h"
#include "tests/support/executor.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QDir>
#include <QTemporaryDir>

namespace tickets_test {

using namespace conquer;

class TicketsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyATicketOfACopyThatIsGoneIsOfferedAndNotForEver() {
        net::VirtualTime time;
        const QTemporaryDir data;
        const QDir folder(data.filePath("tickets"));
        const net::Ticket ticket{{"fe80::1%eth0", 4000, net::KeyPair::generate().publicKey},
                                 "../token",
                                 "dots",
                                 "Жанна \"A\"",
                                 "<b>"};
        const store::Tickets other(data.path(), test::inlineExecutor());
        const QString copy = folder.filePath("killed.json");
        {
            ThreadedExecutor executor;
            store::Tickets running(data.path(), executor);
            running.keep(ticket);
            QVERIFY(test::eventually([&] {
                return folder.entryInfoList({"*.json"}, QDir::Files, QDir::Name).size() == 1;
            }));
            QVERIFY(other.abandoned().isEmpty());
            const QFileInfo file =
                folder.entryInfoList({"*.json"}, QDir::Files, QDir::Name).front();
            QVERIFY(test::isOnlyItsOwners(file.permissions()));
            QVERIFY(QFile::copy(file.filePath(), copy));
        }
        QCOMPARE(other.abandoned(), QList{ticket});
        QCOMPARE(other.find(ticket.address, "<b>"), ticket);
        QCOMPARE(other.find(std::nullopt, std::nullopt), ticket);
        QVERIFY(!other.find(net::Address{"192.0.2.1"}, "<b>") &&
                !other.find(ticket.address, "Ben"));

        QFile aged(copy);
        QVERIFY(aged.open(QIODevice::Append));
        for (const int hours : {1, -1, 100'000, -100'000}) {
            QVERIFY(aged.setFileTime(QDateTime::currentDateTime().addSecs(hours * qint64{3600}),
                                     QFile::FileModificationTime));
            QCOMPARE(other.abandoned(), QList{ticket});
        }
        aged.close();
        time.pass(store::ticketOfferTime - std::chrono::seconds(1));
        QCOMPARE(store::Tickets(data.path(), test::inlineExecutor()).abandoned(), QList{ticket});
        time.pass(std::chrono::seconds(1));
        QVERIFY(other.abandoned().isEmpty());
        QVERIFY(folder.isEmpty());
    }

    void aDamagedTicketIsNotOffered() {
        const QTemporaryDir data;
        QVERIFY(QDir(data.path()).mkdir("tickets"));
        QFile file(data.filePath("tickets/cut.json"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("{\"invite\":") > 0 && file.flush());
        QVERIFY(store::Tickets(data.path(), test::inlineExecutor()).abandoned().isEmpty());
    }
};

const bool added = test::addSuite<TicketsTest>();

} // namespace tickets_test

#include "tickets_test.moc"
