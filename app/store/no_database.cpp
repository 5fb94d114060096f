// The Database of a browser, which stores nothing and so never runs the work that it is given.
#include "app/store/database.h"

#ifdef Q_OS_WASM
namespace conquer::store {

Database::Database(const QString& folder, std::function<void(const Reason&)> /*tell*/,
                   Migrations /*steps*/)
    : _folder(folder) {}

Database::~Database() = default;

std::optional<Reason> Database::read(const std::function<void()>& /*work*/) {
    return std::nullopt;
}

std::optional<Reason> Database::write(const std::function<void()>& /*work*/) {
    return because("That can be kept only in the app, and not in a browser.");
}

std::optional<Reason> Database::shrink() {
    return std::nullopt;
}

void Database::settle() {}

void Database::close() {}

QSqlQuery Database::run(const QString& /*statement*/, const QVariantList& /*values*/) {
    Q_UNREACHABLE();
}

void Database::checkRows(const QString& /*table*/, const QString& /*condition*/,
                         const QVariantList& /*values*/) {}

void Database::checkTable(const QString& /*table*/) {}

void Database::checkSteps(qint64 /*match*/) {}

} // namespace conquer::store
#endif
