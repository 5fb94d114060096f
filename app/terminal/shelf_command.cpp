#include "app/terminal/shelf_command.h"

#include "app/store/data_folder.h"
#include "app/store/item_file.h"
#include "app/store/shelf.h"

namespace conquer::terminal {
namespace {

constexpr auto forms =
    std::to_array<std::string_view>({"list", "show NAME", "import FILE", "export NAME FILE",
                                     "rename NAME NEW-NAME", "delete NAME"});

class Request {
public:
    Request(const Options& options, Printer& printer)
        : _options(options), _collection(*options.collection), _printer(printer),
          _database(store::dataFolder(options.dataFolder),
                    [&printer](const Reason& sentence) { printer.notice(sentence); }),
          _shelf(_database, _collection) {}

    std::optional<Reason> run(const Words& words) {
        const auto word = [&](std::size_t at) { return QString::fromStdString(words.at(at)); };
        const std::string& verb = words.front();
        if (verb == "list") {
            print(_collection.builtIn(), false);
            return print(_shelf.own(), false);
        }
        if (verb == "import") {
            return importFile(word(1));
        }
        if (verb == "delete") {
            return _shelf.remove(word(1));
        }
        const Result<Item> item =
            verb == "rename" ? _shelf.rename(word(1), word(2), false) : _shelf.find(word(1));
        if (!item) {
            return item.reason();
        }
        return verb == "export"
                   ? store::writeItemFile(_collection, *item, _options.exportTo(word(2)))
                   : print(std::vector{*item}, verb == "show");
    }

private:
    std::optional<Reason> importFile(const QString& path) {
        const Reading reading = store::readItemFile(_collection, path);
        if (const std::optional<Reason> refusal = reading.refusal()) {
            return because("Nothing was imported from %1.", path.toStdString()).then(*refusal);
        }
        for (const Reason& remark : reading.remarks) {
            _printer.notice(remark);
        }
        return print(_shelf.add(reading.items, store::nameFromPath(path)),
                     reading.items.size() == 1);
    }

    std::optional<Reason> print(const Result<std::vector<Item>>& items, bool inFull) {
        if (!items) {
            return items.reason();
        }
        for (const Item& item : *items) {
            // What was kept by another version may hold something that this one lacks.
            if (const std::optional<Reason> refusal =
                    _collection.read(linesOf(item.body)).refusal()) {
                _printer.notice(because("“%1” cannot be played.", item.name).then(*refusal));
            } else {
                _printer.item(_collection, item, inFull);
            }
        }
        return std::nullopt;
    }

    const Options& _options;
    const Collection& _collection;
    Printer& _printer;
    store::Database _database;
    store::Shelf _shelf;
};

} // namespace

std::optional<Reason> refuseShelfWords(const Collection& collection, const Words& words) {
    for (const std::string_view form : forms) {
        if (const Words wanted = split(form); !words.empty() && wanted.front() == words.front()) {
            return wanted.size() == words.size()
                       ? std::nullopt
                       : std::optional(
                             because("The form is: %1 %2. Put a name with spaces in quotes.",
                                     collection.plural, form));
        }
    }
    return because("%1 takes one of: %2.", collection.plural,
                   join({forms.begin(), forms.end()}, ", "));
}

std::optional<Reason> runShelf(const Options& options, Printer& printer) {
    return Request(options, printer).run(options.words);
}

} // namespace conquer::terminal
