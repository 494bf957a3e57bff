#pragma once

#include "core/sim/game.h"

namespace ws::test {

/// Every state of a small world, found by giving every command with all luck in each. It shares nothing with
/// the solver but the engine.
class BruteForce {
public:
    /// Without `keepsClock`, states that differ only in the time of day are one.
    BruteForce(const std::shared_ptr<const World>& world, bool keepsClock, int mostStates);

    /// False if there are more than `mostStates`. Then it answers nothing.
    bool isWhole() const { return m_isWhole; }
    int stateCount() const { return static_cast<int>(m_nodes.size()); }
    bool isWinnable() const { return m_nodes.front().wins; }
    /// Nothing if no game comes to that state.
    std::optional<bool> canWinFrom(const State& state) const;
    /// Whether a game that could be won can come to go on, with no menu open, when it cannot.
    bool hasDeadEnd() const;
    /// "VERB NOUN" for each command with which that happens at once.
    QSet<QString> fatalSteps() const;

private:
    using Command = std::vector<Action>;
    struct Node {
        Overlay overlay;
        bool isAtRest = false;
        bool hasEnded = false;
        bool wins = false;
        std::vector<std::pair<int, QString>> arrivals;
    };

    QString keyOf(const State& state) const;
    std::vector<Command> commands() const;
    void withAllLuck(const std::function<void()>& play);
    int decide(int ways);
    void arriveFrom(int node, const QString& step);
    void expand(int node);
    void spreadWins();

    Game m_game;
    State& m_state;
    const bool m_keepsClock;
    bool m_hasMinuteRules = false;
    bool m_isWhole = false;
    std::vector<Node> m_nodes;
    QHash<QString, int> m_numbers;
    QList<int> m_luck;
    QList<int> m_ways;
};

QString stepName(const Action& action);

} // namespace ws::test
