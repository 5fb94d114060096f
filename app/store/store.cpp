#include "app/store/store.h"

#include "app/store/untold.h"

#include <utility>

namespace conquer::store {
namespace {

/// A notice on its way to the store's thread. If nobody hears it there, it is kept for the next
/// run.
class NoticeUnderWay {
public:
    NoticeUnderWay(QString folder, const Reason& sentence)
        : _folder(std::move(folder)), _sentence(sentence) {}
    NoticeUnderWay(const NoticeUnderWay&) = delete;
    NoticeUnderWay& operator=(const NoticeUnderWay&) = delete;
    ~NoticeUnderWay() {
        if (_sentence) {
            keepUntold(_folder, *_sentence);
        }
    }

    Reason take() { return *std::exchange(_sentence, std::nullopt); }

private:
    const QString _folder;
    std::optional<Reason> _sentence;
};

} // namespace

Store::Store(const QString& folder, Executor& executor)
    : _folder(folder),
      _database(
          executor, {QStringLiteral("conquer-store")},
          [this, folder, sender = _inbox.sender()](const std::shared_ptr<QObject>& /*context*/) {
              return std::make_unique<Database>(folder, [this, folder,
                                                         sender](const Reason& sentence) {
                  sender.post([this, notice = std::make_shared<NoticeUnderWay>(folder, sentence)] {
                      emit setAside(notice->take());
                  });
              });
          }) {}

void Store::whenIdle(QObject* owner, const std::function<void()>& done) {
    run([](Database& /*database*/) { return true; }, owner, [done](bool /*hasRun*/) { done(); });
}

} // namespace conquer::store
