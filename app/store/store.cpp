#include "app/store/store.h"

namespace conquer::store {

Store::Store(const QString& folder, Executor& executor)
    : _folder(folder),
      _database(
          executor, {QStringLiteral("conquer-store")},
          [this, folder, sender = _inbox.sender()](const std::shared_ptr<QObject>& /*context*/) {
              return std::make_unique<Database>(folder, [this, sender](const Reason& sentence) {
                  sender.post([this, sentence] { emit setAside(sentence); });
              });
          }) {}

void Store::whenIdle(QObject* owner, const std::function<void()>& done) {
    run([](Database& /*database*/) { return true; }, owner, [done](bool /*hasRun*/) { done(); });
}

} // namespace conquer::store
