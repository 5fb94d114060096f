// --json: one object a line. Programs depend on these names, so they never change.
#include "app/terminal/console.h"
#include "app/terminal/printer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace conquer::terminal {
namespace {

QString text(std::string_view view) {
    return QString::fromUtf8(view.data(), std::ssize(view));
}

QJsonValue json(const Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return QJsonValue(); },
                          [](bool flag) { return QJsonValue(flag); },
                          [](std::int64_t number) { return QJsonValue(qint64{number}); },
                          [](const std::string& string) { return QJsonValue(text(string)); },
                          [](const Word& word) { return QJsonValue(text(word.name)); },
                          [](const List& list) {
                              QJsonArray array;
                              for (const Value& item : list) {
                                  array.append(json(item));
                              }
                              return QJsonValue(array);
                          },
                          [](const Record& record) {
                              QJsonObject object;
                              for (const Field& field : record) {
                                  object.insert(text(field.name), json(field.value));
                              }
                              return QJsonValue(object);
                          },
                      },
                      value.data);
}

class JsonPrinter final : public Printer {
public:
    void hosting(const QList<net::Address>& addresses) override {
        print("hosting",
              {{"port", addresses.front().port}, {"invite", addresses.front().invite()}});
    }

    void started(const net::Update& update) override {
        QJsonArray players;
        for (const Player& player : update.game->table(*update.state).players) {
            players.append(text(player.name));
        }
        const std::vector<Seat>& seats = update.lobby.seats;
        print("started", {{"game", text(update.lobby.game)},
                          {"seat", seats.empty() ? QJsonValue() : seats.front()},
                          {"players", players}});
    }

    void happened(const Game& game, const net::Happening& happening) override {
        const Value event = game.write(happening.entry.event);
        QJsonObject object = json(kindOf(event).value).toObject();
        object["name"] = text(kindOf(event).name);
        object["tick"] = happening.entry.tick;
        print("event", object);
    }

    void over(const net::Update& update) override {
        const Game& game = *update.game;
        const Ended& ending = *game.table(*update.state).ending;
        print("over", {{"winner", json(toValue(ending.winner))},
                       {"scores", json(toValue(game.scores(*update.state)))},
                       {"reason", text(spell(ending.why))},
                       {"digest", text(game.publicDigest(*update.state))}});
    }

    void updated(const net::Update& /*update*/) override {}

    void state(const net::Update& update, Viewer viewer) override {
        const Game& game = *update.game;
        QJsonObject object = json({game.report(game.view(*update.state, viewer))}).toObject();
        object["tick"] = game.table(*update.state).tick;
        print("state", object);
    }

    void hint(const std::string& line) override { print("hint", {{"line", text(line)}}); }

    void help(const std::vector<Usage>& usage) override {
        QJsonArray lines;
        for (const auto& [form, meaning] : usage) {
            lines.append(QJsonObject{{"form", text(form)}, {"meaning", text(meaning)}});
        }
        print("help", {{"lines", lines}});
    }

    void answered(const QString& line, const std::optional<Reason>& refusal) override {
        if (refusal) {
            print("refused", {{"line", line}, {"reason", text(spell(*refusal))}});
        } else {
            print("done", {{"line", line}});
        }
    }

    void notice(const Reason& reason) override {
        print("notice", {{"message", text(spell(reason))}});
    }

    void summary(const Summary& summary) override {
        QJsonObject events;
        for (const auto& [name, mean] : summary.meanEvents) {
            events[text(name)] = mean;
        }
        print("summary", {{"games", summary.games},
                          {"wins", json(toValue(summary.wins))},
                          {"draws", summary.draws},
                          {"meanSeconds", summary.meanSeconds},
                          {"meanEvents", events}});
    }

    void error(const Reason& reason) override {
        print("error", {{"message", text(spell(reason))}});
    }

private:
    static void print(const char* type, QJsonObject object) {
        object["type"] = type;
        console::write(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
    }
};

} // namespace

std::unique_ptr<Printer> makeJsonPrinter() {
    return std::make_unique<JsonPrinter>();
}

} // namespace conquer::terminal
