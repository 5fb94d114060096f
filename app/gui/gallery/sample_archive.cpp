#include "app/gui/gallery/sample_archive.h"

#include "app/gui/common/bot_names.h"
#include "app/gui/common/runtime.h"
#include "app/gui/gallery/sample_match.h"
#include "app/gui/gallery/sample_party.h"
#include "app/store/best_results.h"
#include "app/store/party_recorder.h"
#include "app/store/replay.h"
#include "engine/catalog.h"

#include <QDateTime>

#include <algorithm>
#include <iterator>

namespace conquer::gui {
namespace {

using enum Level;

std::vector<SampleMatch> samples() {
    std::vector<SampleMatch> samples;
    // Hard bots think for long in some games, so only the first and the last have many matches.
    const Catalog few{catalog().front(), catalog().back()};
    const auto add = [&](const Game* game, const std::string& rival, Level mine, Level theirs) {
        samples.push_back({game->info().id, {"Robin", rival}, {mine, theirs}, samples.size()});
    };
    for (const Game* game : catalog()) {
        add(game, "Kit", std::ranges::count(few, game) > 0 ? Hard : Medium, Easy);
    }
    for (const Game* game : few) {
        add(game, "Maximiliane Sonnberg", Easy, Hard);
    }
    const std::string flagship = catalog().front()->info().id;
    samples.push_back({flagship, {"Robin"}, {Hard}});
    samples.push_back({flagship, {"Robin", "Kit", "Noor"}, {Medium, Medium, Hard}});
    for (const Game* game : few) {
        add(game, "Kit", Hard, Hard);
    }
    return samples;
}

/// A full table of the game that has the most seats.
SampleMatch crowd() {
    const GameInfo& info = (*std::ranges::max_element(catalog(), {}, [](const Game* game) {
                               return game->info().maxSeats;
                           }))->info();
    Words names = namesForBots(std::vector(info.maxSeats - 1, Medium));
    names.insert(names.begin(), "Robin");
    const bool hasTarget = std::ranges::count(info.settings, "target", &Setting::key) > 0;
    return {info.id, names, std::vector(names.size(), Medium), 1,
            hasTarget ? Settings{{"target", "8"}} : Settings()};
}

void fill(store::Database& database) {
    // A gallery asks for the same matches again and again.
    static const std::vector<store::Progress> played = [] {
        std::vector<store::Progress> matches;
        std::ranges::transform(samples(), std::back_inserter(matches), playOut);
        return matches;
    }();
    QDateTime started = QDateTime::fromString("2026-03-11T17:05:00Z", Qt::ISODate);
    for (store::Progress progress : played) {
        started = started.addSecs(qint64{617} * 60);
        progress.facts.started = started.toString(Qt::ISODate).toStdString();
        writeProgress(database, std::nullopt, true, progress);
        if (progress.facts.players.size() > 1) {
            continue;
        }
        auto replay = store::Replay::open(catalog(), recordingOf(progress.facts, progress.steps));
        if (const std::optional<Feat> feat =
                replay ? replay->game().feat(*(*replay).seek(replay->length())->state)
                       : std::nullopt) {
            offerBest(database, store::Best{progress.facts.game, *feat});
        }
    }
}

/// Two matches, and then the party that they were played at.
void addParty(store::Database& database) {
    net::Update update;
    update.game = catalog().front();
    update.lobby.attendees.push_back({.name = "Robin", .mine = true, .id = 1});
    joinSampleParty(update, sampleParty(update, net::Stage::Podium, 7));
    store::MatchFacts party = store::factsOfParty(update);
    for (int round = 1; round <= 2; ++round) {
        store::Progress match = playOut(samples().at(round - 1));
        match.facts.party = party.party;
        match.facts.round = round;
        party.started = match.facts.started = "2026-03-11T19:05:00Z";
        writeProgress(database, std::nullopt, true, match);
    }
    writeProgress(database, std::nullopt, true, {party, 0, {}, {}});
}

/// Wipes the page through which all steps are found, and has the store come upon that.
void damage(store::Database& database) {
    qint64 page = 0;
    QFile file;
    database.read([&] {
        store::Connection& connection = database.connection();
        page = connection.value("SELECT rootpage FROM sqlite_master WHERE name = 'steps'").toInt();
        file.setFileName(connection.path());
    });
    database.close();
    if (file.open(QIODevice::ReadWrite) && file.seek((page - 1) * store::pageBytes)) {
        file.write(QByteArray(store::pageBytes, '\0'));
    }
    file.close();
    database.read([&] { database.checkSteps(1); });
}

void stageIn(store::Database& database, const QString& pose) {
    if (pose == u"played") {
        fill(database);
    } else if (pose == u"damaged") {
        fill(database);
        damage(database);
    } else if (pose == u"party") {
        addParty(database);
    } else if (pose == u"crowd") {
        writeProgress(database, std::nullopt, true, playOut(crowd()));
    } else if (pose == u"unfinished") {
        writeProgress(database, std::nullopt, true,
                      playOut({.game = catalog().front()->info().id,
                               .names = {"Robin", "Medium bot"},
                               .levels = {Hard, Medium},
                               .until = 25 * ticksPerSecond}));
    } else if (pose == u"newer") {
        QList<QStringList> steps = store::migrations();
        steps.append({QStringLiteral("CREATE TABLE future (id)")});
        store::Database(database.folder(), [](const Reason&) {}, steps).write([] {});
    }
}

/// The store's worker may still be writing, so it is the one that lets go of the folder.
void removeWhenIdle(client::Profile& profile, std::shared_ptr<QTemporaryDir> folder) {
    profile.recorder().close();
    profile.store().run(
        [folder = std::move(folder)](store::Database& database) { database.close(); });
}

} // namespace

SampleArchive::SampleArchive(QObject* parent) : QObject(parent) {
    startAfresh();
}

SampleArchive::~SampleArchive() {
    const QSignalBlocker isGoing(_archive);
    removeWhenIdle(*_profile, std::move(_folder));
}

void SampleArchive::record(GameModel* game) {
    _recorded = game->session();
    if (_recorded) {
        _recorded->setProfile(_profile.get());
    }
}

void SampleArchive::stage(const QString& pose) {
    setSettled(false);
    removeWhenIdle(*_profile, std::move(_folder));
    startAfresh();
    _profile->recorder().setKeeping(pose == u"ask" ? store::Keeping::Ask : store::Keeping::Always);
    _profile->store().run([pose](store::Database& database) { stageIn(database, pose); });
    _archive.unfinished()->look();
    _profile->store().whenIdle(this, [this] { setSettled(true); });
}

void SampleArchive::startAfresh() {
    _folder = std::make_shared<QTemporaryDir>();
    auto profile =
        std::make_unique<client::Profile>(_folder->path(), Runtime::current().executor());
    _archive.setProfile(*profile);
    if (_recorded) {
        _recorded->setProfile(profile.get());
    }
    _profile = std::move(profile);
}

void SampleArchive::setSettled(bool settled) {
    if (std::exchange(_isSettled, settled) != settled) {
        emit settledChanged();
    }
}

} // namespace conquer::gui
