#include "app/gui/shelf/shelf_model.h"

#include "app/gui/common/files.h"
#include "app/gui/common/wording.h"
#include "app/store/item_file.h"
#include "engine/catalog.h"

namespace conquer::gui {
namespace {

QString nameOf(const Item& item) {
    return QString::fromStdString(item.name);
}

void addSentences(QStringList& sentences, const Reason& reason) {
    const QString sentence = shownText({reason.text, reason.details});
    // A lead-in, such as "Line 3:", belongs with what follows it.
    if (!sentences.isEmpty() && sentences.last().endsWith(u':')) {
        sentences.last() += u' ' + sentence;
    } else {
        sentences.append(sentence);
    }
    for (const Reason& next : reason.more) {
        addSentences(sentences, next);
    }
}

} // namespace

void ShelfModel::setArchive(Archive* archive) {
    if (_archive == archive) {
        return;
    }
    if (_archive) {
        disconnect(_archive, nullptr, this, nullptr);
    }
    _archive = archive;
    if (archive) {
        connect(archive, &Archive::shelfChanged, this, [this](const ShelfChange& change) {
            if (change.collection == collection()) {
                setProblem(std::nullopt);
                showOwn(change.own);
            }
        });
        connect(archive, &Archive::draftKept, this, [this](const QString& id, const QString& text) {
            if (id == _gameId) {
                _isDraftNewer = true;
                showDraft(text);
            }
        });
    }
    open();
}

void ShelfModel::setGameId(const QString& gameId) {
    if (std::exchange(_gameId, gameId) != gameId) {
        open();
    }
}

void ShelfModel::open() {
    const Result<const Game*> game = findGame(catalog(), _gameId.toStdString());
    ++_opening;
    _draftWriter.reset();
    _isDraftNewer = false;
    setProblem(std::nullopt);
    if (std::exchange(_isLoaded, false)) {
        emit loadedChanged();
    }
    setCollection(game ? (*game)->info().collection : nullptr);
    showDraft({});
    emit sourceChanged();
    if (_archive && collection()) {
        load();
    }
}

void ShelfModel::load() {
    const auto read = [collection = collection()](store::Database& database) {
        const store::Shelf shelf(database, *collection);
        return std::pair(shelf.own(), shelf.draft());
    };
    _archive->store().run(read, this, [this, opening = _opening](const auto& found) {
        const auto& [own, draft] = found;
        if (opening != _opening) {
            return;
        }
        if (!own || !draft) {
            setProblem(own ? draft.reason() : own.reason());
        }
        showOwn(own ? *own : std::vector<Item>());
        if (draft && !_isDraftNewer) {
            showDraft(QString::fromStdString(*draft));
        }
        _isLoaded = true;
        emit loadedChanged();
    });
}

void ShelfModel::setProblem(std::optional<Reason> problem) {
    _problem = std::move(problem);
    emit problemChanged();
}

QString ShelfModel::problem() const {
    return _problem ? shownText(*_problem) : QString();
}

void ShelfModel::showDraft(const QString& stored) {
    if (std::exchange(_draft, stored) != stored) {
        emit draftChanged();
    }
}

void ShelfModel::save(const QString& name, const QString& text, bool replace) {
    edit(shelf_edits::save(name, text, replace),
         [this](const ShelfChange& change) { emit saved(nameOf(change.written.front())); });
}

void ShelfModel::saveOver(const QString& name, const QString& text, const QString& base) {
    edit(shelf_edits::saveOver(name, text, base), [this, name](const ShelfChange& change) {
        if (change.written.empty()) {
            emit contested(name);
        } else {
            emit saved(nameOf(change.written.front()));
        }
    });
}

void ShelfModel::rename(const QString& from, const QString& to, bool replace) {
    if (const Item* item = itemCalled(from)) {
        edit(shelf_edits::rename(*item, to, replace), [this](const ShelfChange& change) {
            emit renamed(QString::fromStdString(change.gone), nameOf(change.written.front()));
        });
    }
}

void ShelfModel::duplicate(const QString& name) {
    const Item* original = itemCalled(name);
    if (!original) {
        return;
    }
    Item copy = *original;
    // The store would number the English name of one that is built in.
    if (const QString title = titleIn(name); title != nameOf(copy)) {
        int number = 2;
        while (has(title + u' ' + QString::number(number))) {
            ++number;
        }
        copy.name = (title + u' ' + QString::number(number)).toStdString();
    }
    edit(shelf_edits::add([copy] { return Reading{.items = {copy}}; }, {}),
         [this](const ShelfChange& change) { emit saved(nameOf(change.written.front())); });
}

void ShelfModel::remove(const QString& name) {
    if (const Item* item = itemCalled(name)) {
        edit(shelf_edits::remove(*item), [this](const ShelfChange& change) {
            emit removed(QString::fromStdString(change.gone));
        });
    }
}

void ShelfModel::importFile(const QUrl& file) {
    const QString path = pathOf(file);
    importFrom([collection = collection(), path] { return store::readItemFile(*collection, path); },
               store::nameFromPath(path));
}

void ShelfModel::importText(const QString& text) {
    importFrom([collection = collection(), text] { return store::readItemText(*collection, text); },
               shownText(because("Pasted")));
}

void ShelfModel::importFrom(std::function<Reading()> read, const QString& unnamed) {
    edit(shelf_edits::add(std::move(read), unnamed), [this](const ShelfChange& change) {
        QStringList names;
        for (const Item& item : change.written) {
            names.append(nameOf(item));
        }
        QStringList remarks;
        for (const Reason& remark : change.remarks) {
            addSentences(remarks, remark);
        }
        emit imported(names, remarks);
    });
}

void ShelfModel::exportFile(const QString& name, const QUrl& file) {
    const Item* item = itemCalled(name);
    if (!item || !_archive) {
        return;
    }
    const auto write = [collection = collection(), item = *item,
                        target = _archive->exportTo(file)](store::Database& /*database*/) {
        const std::optional<Reason> failure = store::writeItemFile(*collection, item, target);
        return failure ? Result<QString>(*failure) : QFileInfo(target.path).fileName();
    };
    _archive->store().run(write, this, [this](const Result<QString>& fileName) {
        if (fileName) {
            emit exported(*fileName);
        } else {
            refuse(fileName.reason());
        }
    });
}

void ShelfModel::keepDraft(const QString& text, const QString& base) {
    const QString next = StoredDraft{text, base}.toStored();
    if (!_archive || !collection() || (_isLoaded && next == _draft && !_hasDraftFailed)) {
        return;
    }
    if (!_draftWriter) {
        _draftWriter = std::make_shared<DraftWriter>(*collection());
    }
    if (_draftWriter->offer(next)) {
        const auto write = [writer = _draftWriter, known = _draft.toStdString(),
                            unnamed = tr("Draft")](store::Database& database) {
            return writer->write(database, known, unnamed);
        };
        _archive->store().run(write, this, [this](const auto& outcome) { reportDraft(outcome); });
    }
    emit _archive->draftKept(_gameId, next);
}

void ShelfModel::reportDraft(const DraftWriter::Outcome& outcome) {
    if (!outcome.rescued.written.empty() && _archive) {
        emit _archive->shelfChanged(outcome.rescued);
        emit rescued(nameOf(outcome.rescued.written.front()));
    }
    // A full disk is reported once, and not at every stroke.
    if (!std::exchange(_hasDraftFailed, outcome.failure.has_value()) && outcome.failure) {
        refuse(*outcome.failure);
    }
}

void ShelfModel::edit(const shelf_edits::Edit& work,
                      const std::function<void(const ShelfChange&)>& done) {
    if (!_archive || !collection()) {
        return;
    }
    const auto job = [work, collection = collection()](store::Database& database) {
        return shelf_edits::run(work, database, *collection);
    };
    // Other models must hear of the change even if the screen that asked has closed by then.
    _archive->store().run(
        job, _archive,
        [archive = _archive, asker = QPointer(this), done](const Result<ShelfChange>& change) {
            if (change) {
                emit archive->shelfChanged(*change);
            }
            if (asker && change) {
                done(*change);
            } else if (asker) {
                asker->refuse(change.reason());
            }
        });
}

const Item* ShelfModel::itemCalled(const QString& name) {
    const int row = indexOf(name);
    if (row < 0) {
        refuse(because("Nothing is called “%1” here.", excerpt(name.toStdString())));
    }
    return row < 0 ? nullptr : &items()[row];
}

void ShelfModel::refuse(const Reason& reason) {
    QStringList sentences;
    addSentences(sentences, reason);
    emit refused(sentences);
}

} // namespace conquer::gui
