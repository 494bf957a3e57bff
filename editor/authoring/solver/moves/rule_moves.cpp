// The moves of scene.h that are worth making only because a rule waits for them.

#include "core/sim/naming.h"
#include "core/sim/scope.h"
#include "editor/authoring/solver/model/verb_shapes.h"
#include "editor/authoring/solver/moves/scene.h"

namespace ws::solver {

namespace {

QStringList sortedWords(const QSet<QString>& words)
{
    QStringList list = words.values();
    list.sort();
    return list;
}

class RuleMoves {
public:
    explicit RuleMoves(Scene& scene)
        : m_scene(scene), m_state(scene.state), m_vocabulary(m_state.definition().vocabulary()),
          m_things(scene.around() + scene.held() + QStringList{m_state.player()})
    {
        for (const Id& owner : QStringList{gameId, scene.place} + m_things) {
            for (const RuleFacts* rule : scene.model.triggers.of(m_state.sheetOf(owner))) {
                if (rule->isOnVerb())
                    m_rules.emplace_back(owner, rule);
            }
        }
    }

    void list()
    {
        for (const auto& [owner, rule] : m_rules) {
            for (const QString& verb : rule->acts ? verbsOf(*rule) : QStringList()) {
                m_owner = isThing(m_state.kind(owner)) ? owner : Id();
                m_rule = rule;
                m_verb = verb;
                if (verb == u"ask")
                    listTopics();
                else
                    listNouns();
            }
        }
    }

private:
    /// For `any`: those that rules here tell apart, and some that stand for the rest.
    QStringList verbsOf(const RuleFacts& rule) const
    {
        if (rule.verb != u"any")
            return m_vocabulary.verb(rule.verb) ? QStringList{rule.verb} : QStringList();
        QStringList verbs = u"wait look inventory go examine"_s.split(u' ');
        for (const auto& [owner, other] : m_rules) {
            verbs << other->verb << sortedWords(other->ways);
            if (other->stops && other->verb == u"examine")
                verbs << u"talk"_s;
            if (other->ways.contains(u"examine"_s) || (other == &rule && rule.picksItsNouns()))
                verbs << u"use"_s;
        }
        verbs.removeDuplicates();
        verbs.removeIf([&](const QString& verb) { return !m_vocabulary.verb(verb); });
        return verbs;
    }

    template <class Visit>
    void forEachRuleOnVerb(const Visit& visit) const
    {
        for (const auto& [owner, rule] : m_rules) {
            if (rule->verb == m_verb || rule->verb == u"any")
                visit(*rule);
        }
    }

    /// The directions, relations and prepositions that rules on this verb name.
    QStringList namedWays() const
    {
        QStringList words;
        forEachRuleOnVerb([&](const RuleFacts& rule) { words << rule.word << sortedWords(rule.ways); });
        QStringList ways;
        for (const QString& word : std::as_const(words)) {
            const RelationInfo* relation = m_verb == u"go" ? nullptr : m_vocabulary.relation(word);
            const bool isOther = word.isEmpty() || m_vocabulary.verb(word) || m_state.exists(word) ||
                                 m_state.definition().builtInBase(word) || word == u"thing";
            if (relation || findDirection(word) || !isOther)
                ways << (relation ? relation->id : wayName(word));
        }
        return ways;
    }

    QStringList waysFor(const Id& noun, const Id& second) const
    {
        const VerbInfo* info = m_vocabulary.verb(m_verb);
        if (m_verb == u"put") {
            QStringList ways = namedWays();
            ways.removeIf([&](const QString& way) { return !m_vocabulary.relation(way); });
            const QStringList held = relationsHeldBy(m_state, second);
            return ways + (held.isEmpty() ? QStringList{u"in"_s, u"on"_s} : held);
        }
        if (m_verb == u"go")
            return noun.isEmpty() ? namedWays() + QStringList{wayWithoutExit()} : QStringList{QString()};
        if (m_verb == u"use" || !info->builtIn)
            return (noun.isEmpty() || (m_verb == u"use" && second.isEmpty()) ? QStringList() : namedWays()) +
                   QStringList{second.isEmpty() ? QString() : u"with"_s};
        return (m_verb == u"look" || m_verb == u"push" ? namedWays() : QStringList()) +
               QStringList{QString()};
    }

    QString wayWithoutExit() const
    {
        const std::vector<Exit> exits = exitsOf(m_state, m_scene.place);
        const QStringList named = namedWays();
        for (const Direction& direction : directions()) {
            if (std::ranges::find(exits, direction.name, &Exit::way) == exits.end() &&
                !named.contains(direction.name))
                return direction.name;
        }
        return directions().front().name;
    }

    bool mayActOn(const Id& noun, const Id& second) const
    {
        return std::ranges::any_of(m_rule->effects, [&](const Effect& effect) {
            return effect.isRelevant && effect.kind != Effect::Kind::Stop &&
                   effect.bindings.noun.contains(m_state.sheetOf(noun)) &&
                   effect.bindings.second.contains(m_state.sheetOf(second));
        });
    }

    void consider(const Id& noun, const Id& second)
    {
        if (!mayActOn(noun, second))
            return;
        // Out of a hurry, taking it first comes to the same.
        if (shapeOf(m_verb).takesNounInHand && !m_scene.isHurried && !isHeld(m_state, noun) &&
            noun != m_state.player())
            return;
        for (const QString& way : waysFor(noun, second)) {
            // Typed, this is `examine`.
            if (m_verb == u"look" && !noun.isEmpty() && way.isEmpty())
                continue;
            if (const Action action{m_verb, noun, second, way}; m_scene.acts(action))
                m_scene.add(action);
        }
    }

    void listNouns()
    {
        const VerbShape shape = shapeOf(m_verb);
        bool isChoosy = false;
        forEachRuleOnVerb([&](const RuleFacts& rule) { isChoosy |= rule.picksItsNouns(); });
        const int fewest = std::max(shape.fewestNouns, m_owner.isEmpty() ? 0 : 1);
        const auto takes = [&](int nouns) {
            return nouns <= shape.mostNouns &&
                   (nouns == fewest || (nouns > fewest && (isChoosy || m_scene.isHurried)));
        };
        if (takes(0))
            consider({}, {});
        for (const Id& noun : m_owner.isEmpty() ? m_things : QStringList{m_owner}) {
            if (takes(1))
                consider(noun, {});
            for (const Id& other : takes(2) ? m_things : QStringList()) {
                if (other == noun)
                    continue;
                consider(noun, other);
                consider(other, noun);
            }
        }
    }

    void listTopics()
    {
        QStringList topics{m_rule->word.isEmpty() ? u"anything"_s : m_rule->word};
        for (const Effect& effect : m_rule->effects)
            topics << sortedWords(effect.bindings.second.ids);
        for (const Id& noun : m_owner.isEmpty() ? m_things : QStringList{m_owner}) {
            for (const QString& topic : std::as_const(topics)) {
                const Id second = m_state.exists(topic) ? topic : Id();
                const QString words = topic == m_rule->word || second.isEmpty()
                                          ? QString(topic).replace(u'-', u' ')
                                          : fold(shownName(m_state, second));
                m_scene.add({.verb = m_verb, .noun = noun, .second = second, .topic = words});
            }
        }
    }

    Scene& m_scene;
    const State& m_state;
    const Vocabulary& m_vocabulary;
    const QStringList m_things;
    std::vector<std::pair<Id, const RuleFacts*>> m_rules;
    Id m_owner; ///< Empty for the rule of a place or the game.
    const RuleFacts* m_rule = nullptr;
    QString m_verb;
};

void listJoined(Scene& scene, const QList<Action>& actions)
{
    constexpr qsizetype mostJoined = 5;
    if (actions.size() > mostJoined) {
        scene.doubt = {
            Tr::tr("While time presses, there are too many things that one command could handle at once."),
            scene.place};
        scene.moves.push_back({actions, scene.position});
        return;
    }
    for (unsigned chosen = 1; chosen < 1U << actions.size(); ++chosen) {
        Move move{{}, scene.position};
        for (qsizetype index = 0; index < actions.size(); ++index) {
            if ((chosen >> index & 1U) != 0)
                move.actions.append(actions[index]);
        }
        if (move.actions.size() < 2)
            continue;
        scene.moves.push_back(move);
        std::ranges::reverse(move.actions);
        scene.moves.push_back(move);
    }
}

} // namespace

void listRuleMoves(Scene& scene)
{
    RuleMoves(scene).list();
}

void listHurriedMoves(Scene& scene)
{
    static const QStringList takeOneNoun = u"go talk ask use push pull look"_s.split(u' ');
    std::map<QStringList, QList<Action>> alike;
    for (const Move& move : scene.moves) {
        const Action action = move.action();
        if (!action.noun.isEmpty() && action.noun != scene.state.player() &&
            !takeOneNoun.contains(action.verb))
            alike[{action.verb, action.second, action.way}].append(action);
    }
    for (const auto& [kind, actions] : alike)
        listJoined(scene, actions);
    // One of these passes a minute without setting off a rule, if any command does.
    for (const QString& verb : {u"wait"_s, u"inventory"_s, u"look"_s}) {
        scene.add({verb});
        if (!scene.acts({verb}))
            break;
    }
}

} // namespace ws::solver
