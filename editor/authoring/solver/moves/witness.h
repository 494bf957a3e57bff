#pragma once

#include "core/sim/game.h"
#include "editor/authoring/solver/model/model.h"

namespace ws::solver {

/// Watches the rules that a game runs: decides their luck, and notes what they ask about.
class Witness {
public:
    struct Outcomes {
        bool wasTrue = false;
        bool wasFalse = false;
    };

    /// Installs the game's hooks.
    Witness(const Model& model, Game& game);
    Q_DISABLE_COPY_MOVE(Witness)

    /// The next draws come out as `luck` numbers them, and the first way after that.
    void beginRun(const QList<int>& luck);
    /// How many ways each draw of this run could have come out.
    const QList<int>& draws() const { return m_draws; }
    /// The owner of a draw that had too many outcomes to try.
    const Id& sampled() const { return m_sampled; }

    /// Since this was last called: the things whose being in hand was asked about.
    QSet<Id> takeAsked() { return std::exchange(m_asked, {}); }
    /// Likewise, how much later the run could have started with no test of the clock coming out otherwise.
    std::optional<int> takeClockSlack() { return std::exchange(m_slack, {}); }
    void noteClock();
    void noteLights();

    /// Whether what is seen counts for outcomesOf() and hasRun().
    void setRecording(bool isRecording) { m_isRecording = isRecording; }
    Outcomes outcomesOf(const Id& sheet, const rules::Expression& condition) const;
    bool hasRun(const Id& sheet, const QString& property) const
    {
        return m_rulesRun.contains({sheet, property});
    }

private:
    int decide(qint64 ways);
    qint64 draw(const Id& owner, qint64 lowest, qint64 highest);
    void note(const rules::Expression& expression, const RuleContext& context, bool result);
    void noteSubject(const Id& id);
    void noteMembers(const QString& kind, const Id& holder);
    bool leavesOut(const Id& id, const QString& name) const;

    const Model& m_model;
    Game& m_game;
    QSet<std::pair<Id, QString>> m_idleRules;
    /// Otherwise it makes no difference how far along their way they are.
    bool m_readsRoamers = false;
    QList<int> m_luck;
    QList<int> m_draws;
    Id m_sampled;
    QSet<Id> m_asked;
    std::optional<int> m_slack;
    bool m_isRecording = true;
    QHash<Id, QHash<const rules::Expression*, Outcomes>> m_outcomes;
    QSet<std::pair<Id, QString>> m_rulesRun;
};

} // namespace ws::solver
