#include "app/gui/party/standings_model.h"

#include <algorithm>
#include <numeric>

namespace conquer::gui {

void StandingsModel::show(const std::vector<net::Contestant>& rows, const net::Contestant* mine,
                          const std::vector<net::TeamStanding>& teams) {
    std::vector<int> byNumber(rows.size());
    std::iota(byNumber.begin(), byNumber.end(), 0);
    std::ranges::stable_sort(byNumber, {}, [&](int row) { return rows[row].number; });
    const bool isResized = _contestants.resize(static_cast<int>(rows.size()));
    QVariantList ranked(count());
    ContestantModel* me = nullptr;
    for (int at = 0; at < count(); ++at) {
        const int row = byNumber[at];
        _contestants.at(at)->set(rows[row], row, &rows[row] == mine);
        ranked[row] = QVariant::fromValue(_contestants.at(at));
        me = &rows[row] == mine ? _contestants.at(at) : me;
    }
    QVariantList shownTeams;
    for (const net::TeamStanding& team : teams) {
        shownTeams.append(QVariantMap{{"team", team.team}, {"points", team.points}});
    }
    const bool isChanged = _ranked != ranked || _me != me || _teams != shownTeams;
    _ranked = ranked;
    _me = me;
    _teams = shownTeams;
    if (isResized) {
        emit countChanged();
    }
    if (isChanged) {
        emit changed();
    }
}

} // namespace conquer::gui
