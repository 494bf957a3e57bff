#include "editor/authoring/solver/solver.h"

#include "editor/authoring/solver/dead_ends/dead_ends.h"
#include "editor/authoring/solver/model/blind_spots.h"
#include "editor/authoring/solver/replay/pilot.h"
#include "editor/authoring/solver/replay/puzzles.h"
#include "editor/authoring/solver/search/explanations.h"

namespace ws {

namespace solver {
namespace {

bool replayWin(Search& search, const SolveOptions& options, Solution& solution)
{
    Model& model = search.model();
    return search.route(newGame, wonGame) && withEachSeed(search, [&](Pilot& pilot) {
               if (!pilot.reach(wonGame))
                   return false;
               const auto trimmed = trim(model.world, pilot.seed(), pilot.commands(), {isWon}, model.budget);
               if (!trimmed)
                   return false;
               solution = {Solution::Verdict::Winnable, trimmed->typed};
               if (options.puzzles)
                   solution.puzzles = puzzlesOf(model, *trimmed);
               return true;
           });
}

/// Tries again each time the graph has doubled, in case it has a way that takes less luck.
bool seekAndReplayWin(Search& search, const SolveOptions& options, Solution& solution)
{
    int nodesAtLastTry = 0;
    while (search.seekWin()) {
        if (search.nodeCount() < 2 * nodesAtLastTry)
            continue;
        nodesAtLastTry = search.nodeCount();
        if (replayWin(search, options, solution))
            return true;
    }
    if (nodesAtLastTry > 0 && !search.isExhausted())
        search.model().budget.extend();
    return nodesAtLastTry > 0 && replayWin(search, options, solution);
}

Solution decide(Model& model, const SolveOptions& options)
{
    for (Solution solution;;) {
        Search search(model);
        if (seekAndReplayWin(search, options, solution))
            return solution;
        if (!search.isExhausted() || model.budget.isSpent())
            return {.doubts = {whyUnfinished(search)}};
        const bool hasNewTiles = search.dropsOnTiles() && model.regions.refineTiles();
        if (model.traits.demote(search.wanted()) || hasNewTiles)
            continue;
        search.settle();
        if (search.node(newGame).fate == Fate::Doomed && !model.budget.isSpent())
            return {.verdict = Solution::Verdict::Unwinnable,
                    .outOfReach = outOfReachIn(search),
                    .deadEndsDecided = true};
        const Remark unlucky{
            Tr::tr("There seems to be a way to win, but no seed was found with which it can be replayed.")};
        return {.doubts = {search.doubt().value_or(model.budget.reason().value_or(unlucky))}};
    }
}

QString walkOf(const Playthrough& playthrough, const QString& comment, const QString& expectation)
{
    QString text = u"# "_s + comment + u'\n';
    if (playthrough.seed != 1)
        text += u"seed %1\n"_s.arg(playthrough.seed);
    for (const QString& command : playthrough.commands)
        text += u"> "_s + command + u'\n';
    return text + u"expect "_s + expectation + u'\n';
}

} // namespace
} // namespace solver

Solution solve(const std::shared_ptr<const World>& world, const SolveOptions& options,
               const Progress& progress)
{
    solver::Budget budget(options, progress);
    const auto decideWith = [&](solver::Premises premises) {
        solver::Model model(world, premises, budget);
        return solver::decide(model, options);
    };
    Solution solution = decideWith({.ignoresScripts = true});
    if (const auto script = solver::scriptThatMayAct(State(world));
        script && solution.verdict == Solution::Verdict::Undecided) {
        if (!budget.reason())
            solution = decideWith({});
        if (solution.verdict == Solution::Verdict::Undecided && solution.doubts.front().text != script->text)
            solution.doubts.push_back(*script);
    }
    if (options.deadEnds && solution.verdict == Solution::Verdict::Winnable)
        solver::findDeadEnds(world, budget, solution);
    solution.states = budget.states();
    return solution;
}

QString solutionWalk(const Playthrough& playthrough)
{
    return solver::walkOf(playthrough, Tr::tr("A way to win."), u"game.ended = won"_s);
}

QString deadEndWalk(const Playthrough& playthrough)
{
    return solver::walkOf(playthrough, Tr::tr("A dead end: the game goes on, but can no longer be won."),
                          u"not game.ended"_s);
}

} // namespace ws
