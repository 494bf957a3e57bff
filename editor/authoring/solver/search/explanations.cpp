#include "editor/authoring/solver/search/explanations.h"

#include "core/rules/parse.h"
#include "core/rules/write.h"
#include "editor/authoring/solver/model/blind_spots.h"

namespace ws::solver {

namespace {

using rules::Statement;

bool hasStatement(const rules::Block& block, std::initializer_list<Statement::Kind> kinds)
{
    return std::ranges::any_of(block, [&](const Statement& statement) {
        return std::ranges::count(kinds, statement.kind) > 0 || hasStatement(statement.body, kinds);
    });
}

class Explainer {
public:
    explicit Explainer(Search& search)
        : m_model(search.model()), m_sheets(m_model.sheets), m_witness(search.surveyor().stage().witness())
    {
        const Codec& codec = m_model.codec;
        for (int number = newGame + 1; number < search.nodeCount(); ++number) {
            for (const int area : search.node(number).areas)
                m_entered.insert(m_sheets.placeOf(codec.unpack(area).location));
            for (const auto& [slot, value] : search.node(number).facts) {
                const auto& [id, name] = codec.slot(slot);
                if (name == u"locked")
                    m_unlocked.insert(id);
                else if (name == u"location" && codec.unpack(value).location == m_sheets.player())
                    m_held.insert(m_sheets.definition().currentId(sheetOf(id)));
            }
        }
    }

    OutOfReach explain()
    {
        for (const Id& place : m_sheets.definition().places()) {
            if (!m_entered.contains(place) && !isTemplate(m_sheets, place))
                m_found.places.push_back(remarkOn(m_sheets, place, u"id"_s, nameOf(place)));
        }
        for (const Id& id : m_model.slice.things())
            explainThing(id);
        bool hasWin = false;
        for (const RuleFacts& rule : m_model.slice.rules())
            hasWin |= explainRule(rule);
        if (!hasWin)
            m_found.conditions.push_back({Tr::tr("No rule says \"win\".")});
        return std::move(m_found);
    }

private:
    bool wasHeld(const Id& id) const
    {
        return m_held.contains(id) || m_sheets.isWithin(id, m_sheets.player());
    }

    QString nameOf(const Id& id) const
    {
        const QString name = m_sheets.get(id, u"name");
        return name.isEmpty() || name.contains(u'{') ? id : name;
    }

    void explainThing(const Id& id)
    {
        if (m_model.slice.mayHave(id, u"portable"_s) && !wasHeld(id) && !isTemplate(m_sheets, id)) {
            m_found.things.push_back(remarkOn(m_sheets, id, u"id"_s, nameOf(id)));
            // Nothing else explains this, so it is likely to be what the rest follows from.
            if (const Id place = m_sheets.location(id); m_entered.contains(place))
                m_found.conditions.insert(
                    m_found.conditions.begin(),
                    remarkOn(m_sheets, id, u"location"_s,
                             Tr::tr("%1 lies in %2, but the player can never pick it up.")
                                 .arg(nameOf(id), nameOf(place))));
        }
        const bool isMet =
            std::ranges::any_of(m_entered, [&](const Id& place) { return m_sheets.isWithin(id, place); });
        if (!m_sheets.flag(id, u"locked") || m_unlocked.contains(id) || !isMet)
            return;
        const Id key = m_sheets.reference(id, u"key");
        const QString text =
            key.isEmpty() ? Tr::tr("%1 stays locked, and has no key.").arg(nameOf(id))
            : wasHeld(key)
                ? Tr::tr("%1 stays locked.").arg(nameOf(id))
                : Tr::tr("%1 stays locked: its key, %2, is never held.").arg(nameOf(id), nameOf(key));
        m_found.conditions.push_back(remarkOn(m_sheets, id, u"locked"_s, text));
    }

    /// Whether it says `win`.
    bool explainRule(const RuleFacts& rule)
    {
        if (isTemplate(m_sheets, rule.owner) && !m_witness.hasRun(rule.owner, rule.property))
            return false;
        const rules::Block statements = rules::parseRule(m_sheets.get(rule.owner, rule.property)).statements;
        const bool wins = hasStatement(statements, {Statement::Kind::Win});
        if (m_witness.hasRun(rule.owner, rule.property))
            explainConditions(rule, statements);
        else if (wins)
            m_found.conditions.push_back(remarkOn(
                m_sheets, rule.owner, rule.property,
                Tr::tr("%1 of %2 could win the game, but never runs.").arg(rule.property, rule.owner)));
        return wins;
    }

    void explainConditions(const RuleFacts& rule, const rules::Block& block)
    {
        using enum Statement::Kind;
        for (auto statement = block.begin(); statement != block.end(); ++statement) {
            explainConditions(rule, statement->body);
            if (statement->kind != If && statement->kind != ElseIf)
                continue;
            const Witness::Outcomes seen = m_witness.outcomesOf(rule.owner, statement->arguments.front());
            const auto progresses = [](const rules::Block& body) {
                return hasStatement(body,
                                    {Set, Add, Move, Remove, Spawn, Run, RunIn, RunAt, Cancel, Tile, Win});
            };
            bool barsOthers = hasStatement(statement->body, {Stop, Lose});
            for (auto other = statement + 1;
                 other != block.end() && (other->kind == ElseIf || other->kind == Else); ++other)
                barsOthers |= progresses(other->body);
            if (seen.wasTrue == seen.wasFalse || !(seen.wasTrue ? barsOthers : progresses(statement->body)))
                continue;
            const QString text = seen.wasTrue ? Tr::tr("\"%1\" is always true in %2 of %3.")
                                              : Tr::tr("\"%1\" is never true in %2 of %3.");
            Remark remark = remarkOn(
                m_sheets, rule.owner, rule.property,
                text.arg(rules::writeExpression(statement->arguments.front()), rule.property, rule.owner));
            remark.condition = statement->arguments.front();
            remark.isAlwaysTrue = seen.wasTrue;
            if (remark.where)
                remark.where->line =
                    m_sheets.definition().stated(rule.owner, rule.property).property->valueLine +
                    statement->line;
            m_found.conditions.push_back(std::move(remark));
        }
    }

    Model& m_model;
    const State& m_sheets;
    const Witness& m_witness;
    QSet<Id> m_entered;
    QSet<Id> m_held;
    QSet<Id> m_unlocked;
    OutOfReach m_found;
};

} // namespace

OutOfReach outOfReachIn(Search& search)
{
    return Explainer(search).explain();
}

Remark whyUnfinished(Search& search)
{
    Model& model = search.model();
    Remark reason = model.budget.reason().value_or(Remark());
    std::map<int, QSet<int>> values;
    for (int number = 0; number < search.nodeCount(); ++number) {
        for (const auto& [slot, value] : search.node(number).facts)
            values[slot].insert(value);
    }
    std::erase_if(values, [&](const auto& entry) {
        const QString& name = model.codec.slot(entry.first).second;
        return name == u"location" || name.startsWith(u"ws.");
    });
    constexpr qsizetype manyValues = 50;
    const auto most =
        std::ranges::max_element(values, {}, [](const auto& entry) { return entry.second.size(); });
    if (most == values.end() || most->second.size() < manyValues || model.budget.isCancelled())
        return reason;
    const auto& [id, name] = model.codec.slot(most->first);
    return remarkOn(model.sheets, sheetOf(id), name,
                    Tr::tr("%1 The counter %2.%3 took %4 values, and may have no bound.")
                        .arg(reason.text, id, name, QString::number(most->second.size())));
}

} // namespace ws::solver
