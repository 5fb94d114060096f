#include "engine/core/fields.h"
#include "engine/core/table.h"
#include "tests/support/suite.h"

namespace fields_test {

using namespace conquer;

struct Old {
    int size = 3;
    static void fields(auto& self, auto& field) { field(1, "size", self.size, {.max = 9}); }
};

struct New {
    int size = 3;
    std::vector<int> extra;
    static void fields(auto& self, auto& field) {
        field(1, "size", self.size, {.max = 99});
        field(2, "extra", self.extra, {.size = 2});
    }
};

struct Divisor {
    int by = 0;
    static void fields(auto& self, auto& field) { field(1, "by", self.by, {.min = 1}); }
};

template <class T>
std::string complaintAbout(const Value& value) {
    try {
        fromValue<T>(value);
    } catch (const Malformed& fault) {
        return fault.what();
    }
    return "";
}

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void anUnknownFieldIsSkipped() { QCOMPARE(fromValue<Old>(toValue(New{5, {1}})).size, 5); }
    void aMissingFieldKeepsItsDefault() { QCOMPARE(fromValue<New>({Record{}}).size, 3); }

    void aFieldWhoseDefaultIsOutOfRangeCannotBeLeftOut() {
        QCOMPARE(complaintAbout<Divisor>({Record{}}), "by: out of range");
    }

    void aFieldOutsideItsLimitsIsNamed() {
        QCOMPARE(complaintAbout<Old>(toValue(New{9, {}})), "");
        QCOMPARE(complaintAbout<Old>(toValue(New{10, {}})), "size: out of range");
        QCOMPARE(complaintAbout<New>(toValue(New{1, {1, 2, 3}})), "extra: too many items");
        QCOMPARE(complaintAbout<Old>({Record{{1, "", {std::string("5")}}}}),
                 "size: expected a number");
    }

    void aStructChecksItselfAfterReading() {
        QCOMPARE(complaintAbout<Table>(toValue(Table{0, {{"Ann"}}, Ended{1, {}}})),
                 "the winner has no seat");
    }

    void anUnknownKindIsToldApartFromDamage() {
        QVERIFY_THROWS_EXCEPTION(UnknownKind, fromValue<EventOf<>>({Record{{77, "", {Record{}}}}}));
    }

    void aDigestIgnoresNamesAndNewEmptyFields() {
        QCOMPARE(digest(toValue(Player{"Ann"})), digest(toValue(Player{"Ben"})));
        QCOMPARE(digest(toValue(Old{4})), digest(toValue(New{4, {}})));
        QVERIFY(digest(toValue(Old{4})) != digest(toValue(New{4, {0}})));
        QVERIFY(digest(toValue(Old{4})) != digest(toValue(Old{5})));
    }

    void aDetailIsNeverReadAsAPlaceholder() {
        QCOMPARE(spell(because("%1 has %2%", "%2", 5)), "%2 has 5%");
    }
};

const bool added = test::addSuite<FieldsTest>();

} // namespace fields_test

#include "fields_test.moc"
