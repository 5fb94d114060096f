// A room's party, and what its guests can ask of it. docs/models.md describes what it offers to
// QML.
#pragma once

#include "app/gui/party/standings_model.h"
#include "app/gui/party/table_feed.h"
#include "app/gui/room/lobby_model.h"

namespace conquer::gui {

class PartyModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A party comes from a GameModel.")

    Q_PROPERTY(conquer::gui::StandingsModel* standings READ standings CONSTANT)
    Q_PROPERTY(Stage stage READ stage NOTIFY stageChanged)
    Q_PROPERTY(bool underWay READ isUnderWay NOTIFY stageChanged)
    Q_PROPERTY(int round READ round NOTIFY changed)
    Q_PROPERTY(int rounds READ rounds NOTIFY changed)
    Q_PROPERTY(QStringList schedule READ schedule NOTIFY changed)
    Q_PROPERTY(QString gameId READ gameId NOTIFY changed)
    Q_PROPERTY(int scored READ scored NOTIFY changed)
    Q_PROPERTY(bool playOff READ isPlayOff NOTIFY changed)
    Q_PROPERTY(bool countsDouble READ countsDouble NOTIFY changed)
    Q_PROPERTY(bool paused READ isPaused NOTIFY changed)
    /// It has paused by itself, because no other device is in touch.
    Q_PROPERTY(bool cutOff READ isCutOff NOTIFY changed)
    Q_PROPERTY(int seconds READ seconds NOTIFY changed)
    Q_PROPERTY(int minutes READ minutes NOTIFY changed)
    Q_PROPERTY(int tables READ tables NOTIFY changed)
    Q_PROPERTY(int featured READ featured NOTIFY changed)
    /// Set it to have a spectator's TableModels fed. `surveying` says whether the room agrees.
    Q_PROPERTY(bool surveys READ surveys WRITE setSurveys NOTIFY surveyChanged)
    Q_PROPERTY(bool surveying READ isSurveying NOTIFY surveyChanged)

public:
    /// None is for a room that plays no party.
    enum Stage { None, Lobby, Break, TryOut, Round, Podium };
    Q_ENUM(Stage)

    PartyModel(UpdateSource& source, LobbyModel& lobby, QObject* parent);

    Q_INVOKABLE void pause(bool paused) { _lobby.ask(net::Pause{paused}); }
    Q_INVOKABLE void skip() { _lobby.ask(net::Skip{}); }
    /// Skips all that is left.
    Q_INVOKABLE void finish() { _lobby.ask(net::Skip{true}); }
    /// Takes the player's seat back from a bot.
    Q_INVOKABLE void comeBack() { _lobby.ask(net::Back{}); }
    Q_INVOKABLE void pickTeam(int team) { _lobby.ask(net::PickTeam{team}); }

    StandingsModel* standings() { return &_standings; }
    Stage stage() const { return _stage; }
    bool isUnderWay() const { return _news.isUnderWay(); }
    int round() const { return _news.round; }
    int rounds() const { return static_cast<int>(_news.schedule.size()); }
    QStringList schedule() const;
    QString gameId() const { return QString::fromStdString(_news.game); }
    int scored() const { return _news.scored; }
    bool isPlayOff() const { return _news.isPlayOff; }
    bool countsDouble() const { return _news.countsDouble(); }
    bool isPaused() const { return _news.isPaused; }
    bool isCutOff() const { return _news.isCutOff; }
    int seconds() const { return _news.seconds; }
    int minutes() const { return _news.minutes; }
    int tables() const { return static_cast<int>(_news.tables.size()); }
    /// The table that is most worth watching.
    int featured() const;
    bool surveys() const { return _surveys; }
    void setSurveys(bool surveys);
    bool isSurveying() const { return _isSurveying; }

    /// Null if there is no such table.
    const net::TableNews* table(int number) const;
    /// The latest of that table's current match, or null.
    const net::Update* latestAt(int number) const;

    void show(const net::Update& update);
    /// For when the player sets off for another room.
    void clear();

signals:
    void stageChanged();
    void changed();
    void surveyChanged();
    void tableUpdated(int table, const conquer::net::Update& update);

private:
    void showTable(int table, const net::Update& update);
    void askForSurvey();
    void setSurveying(bool isSurveying);

    UpdateSource& _source;
    LobbyModel& _lobby;
    StandingsModel _standings{this};
    std::shared_ptr<const net::PartyNews> _shown;
    net::PartyNews _news;
    Stage _stage = None;
    int _myAttendee = 0;
    std::map<int, net::Update> _latest;
    TableFeed _feed;
    bool _surveys = false;
    bool _hasAskedForSurvey = false;
    bool _isSurveying = false;
    int _surveyRequest = -1;
};

} // namespace conquer::gui
