#include "app/gui/party/party_model.h"

#include <algorithm>

namespace conquer::gui {
namespace {

auto placeInEvening(const net::PartyNews& news) {
    return std::tuple(news.stage, news.round, news.isPlayOff);
}

} // namespace

PartyModel::PartyModel(UpdateSource& source, LobbyModel& lobby, QObject* parent)
    : QObject(parent), _source(source), _lobby(lobby),
      _feed(std::bind_front(&PartyModel::showTable, this)) {
    connect(&source, &UpdateSource::tableUpdated, this,
            [this](int table, const net::Update& update) { _feed.add(table, update); });
}

void PartyModel::showTable(int table, const net::Update& update) {
    _latest[table] = update;
    setSurveying(true);
    emit tableUpdated(table, update);
}

QStringList PartyModel::schedule() const {
    QStringList ids;
    for (const std::string& id : _news.schedule) {
        ids.append(QString::fromStdString(id));
    }
    return ids;
}

int PartyModel::featured() const {
    const auto found = std::ranges::find(_news.tables, true, &net::TableNews::isFeatured);
    return found == _news.tables.end() ? 0 : static_cast<int>(found - _news.tables.begin());
}

const net::TableNews* PartyModel::table(int number) const {
    return number >= 0 && number < tables() ? &_news.tables[number] : nullptr;
}

const net::Update* PartyModel::latestAt(int number) const {
    const auto found = _latest.find(number);
    const bool isCurrent = found != _latest.end() && table(number) &&
                           found->second.lobby.round >= table(number)->match &&
                           found->second.lobby.game == _news.game;
    return isCurrent ? &found->second : nullptr;
}

void PartyModel::show(const net::Update& update) {
    const int me = update.lobby.me() ? update.lobby.me()->id : 0;
    if (update.party != _shown || me != _myAttendee) {
        if (!update.party || placeInEvening(*update.party) != placeInEvening(_news)) {
            _feed.flush();
        }
        _shown = update.party;
        _myAttendee = me;
        _news = _shown ? *_shown : net::PartyNews();
        _standings.show(_news.standings, _news.find(me), _news.teams);
        const Stage stage =
            _shown ? static_cast<Stage>(Lobby + static_cast<int>(_news.stage)) : None;
        const bool isNewStage = std::exchange(_stage, stage) != stage;
        if (isNewStage && stage != TryOut && stage != Round) {
            _latest.clear();
        }
        emit changed();
        if (isNewStage) {
            emit stageChanged();
        }
    }
    for (const net::Answer& answer : update.answers) {
        // A room that has refused sends no tables.
        if (answer.id == _surveyRequest) {
            _feed.flush();
            setSurveying(_hasAskedForSurvey && (!answer.refusal || !_latest.empty()));
        }
    }
    askForSurvey();
}

void PartyModel::clear() {
    _feed.flush();
    _hasAskedForSurvey = false;
    _surveyRequest = -1;
    _latest.clear();
    setSurveying(false);
    show({});
}

void PartyModel::setSurveys(bool surveys) {
    if (std::exchange(_surveys, surveys) != surveys) {
        askForSurvey();
        emit surveyChanged();
    }
}

void PartyModel::askForSurvey() {
    const bool isWanted = _surveys && _stage != None && _lobby.isSpectator();
    if (std::exchange(_hasAskedForSurvey, isWanted) != isWanted && _stage != None) {
        const Cause cause = _source.nextCause(0);
        _surveyRequest = cause.id;
        _source.ask(cause, net::Survey{isWanted});
    }
}

void PartyModel::setSurveying(bool isSurveying) {
    if (std::exchange(_isSurveying, isSurveying) != isSurveying) {
        emit surveyChanged();
    }
}

} // namespace conquer::gui
