#include "editor/authoring/solver/model/rule_facts.h"

#include "core/rules/parse.h"

#include <unordered_map>

namespace ws::solver {

using rules::Expression;
using rules::Statement;

namespace {

constexpr int mostInlinedStatements = 20'000;

/// Heirs share their rules' text, which is parsed once.
class RuleTrees {
public:
    const rules::Block& of(const QString& text)
    {
        const auto [entry, isNew] = m_trees.try_emplace(text);
        if (isNew) {
            entry->second = rules::parseRule(text).statements;
            noteWrites(entry->second);
        }
        return entry->second;
    }
    const QSet<QString>& written() const { return m_written; }

private:
    void noteWrites(const rules::Block& block)
    {
        for (const Statement& statement : block) {
            if (statement.kind == Statement::Kind::Set || statement.kind == Statement::Kind::Add)
                m_written.insert(statement.arguments.front().word);
            noteWrites(statement.body);
        }
    }

    std::unordered_map<QString, rules::Block> m_trees;
    QSet<QString> m_written;
};

/// What is known on the way to one line.
struct Reach {
    Bindings bindings;
    std::vector<size_t> reads;
    bool looksAtNouns = false;
    bool looksAtVerb = false;
};

bool endsInStop(const rules::Block& block)
{
    return std::ranges::any_of(block, [](const Statement& statement) {
        using enum Statement::Kind;
        return statement.kind == Stop || statement.kind == Win || statement.kind == Lose;
    });
}

class FactReader {
public:
    FactReader(RuleFacts& facts, RuleTrees& trees, Resolver& resolver,
               const QHash<QString, QStringList>& owners)
        : m_facts(facts), m_trees(trees), m_resolver(resolver), m_sheets(resolver.sheets()), m_owners(owners)
    {
    }

    void read()
    {
        Reach reach{{m_facts.owner, m_resolver.places()}};
        const Kind kind = m_sheets.kind(m_facts.owner);
        if (isPlace(kind) && (m_facts.occasion == Occasion::Before || m_facts.occasion == Occasion::Minute))
            reach.bindings.here = Subjects::only(m_facts.owner);
        readRule(m_facts.owner, m_facts.property, reach);
    }

private:
    void readRule(const Id& owner, const QString& property, Reach reach)
    {
        const std::pair key(owner, property);
        if (m_running.contains(key)) {
            add({.kind = Effect::Kind::Loop}, reach);
            return;
        }
        m_running.insert(key);
        reach.bindings.self = owner;
        readBlock(m_trees.of(m_sheets.get(owner, property)), reach);
        m_running.remove(key);
    }

    void readBlock(const rules::Block& block, Reach reach)
    {
        Reach otherwise = reach;
        for (const Statement& statement : block) {
            if (++m_statements > mostInlinedStatements || m_running.size() > limitOfCalls) {
                m_facts.isTooLarge = true;
                return;
            }
            if (m_movedPlayer)
                reach.bindings.here = m_resolver.places();
            if (statement.kind == Statement::Kind::If)
                otherwise = reach;
            if (statement.kind == Statement::Kind::Else) {
                readBlock(statement.body, otherwise);
            } else if (statement.kind == Statement::Kind::If || statement.kind == Statement::Kind::ElseIf) {
                readBranch(statement, otherwise);
                if (statement.kind == Statement::Kind::If && endsInStop(statement.body))
                    reach.bindings = otherwise.bindings;
            } else {
                readAction(statement, reach);
            }
        }
    }

    void readBranch(const Statement& branch, Reach& otherwise)
    {
        const Expression& condition = branch.arguments.front();
        note(condition, otherwise, u"0"_s);
        Reach inside = otherwise;
        inside.bindings = m_resolver.narrowed(condition, true, inside.bindings);
        otherwise.bindings = m_resolver.narrowed(condition, false, otherwise.bindings);
        readBlock(branch.body, inside);
    }

    void readAction(const Statement& statement, Reach reach)
    {
        using enum Statement::Kind;
        const std::vector<Expression>& arguments = statement.arguments;
        const bool writes = statement.kind == Set || statement.kind == Add;
        Effect effect{.name = writes ? arguments.front().word : statement.word};
        for (size_t index = 0; index < arguments.size() && statement.kind != Invalid; ++index) {
            const Expression& argument =
                writes && index == 0 ? arguments[0].operands.front() : arguments[index];
            note(argument, reach);
            if (index == 0) {
                effect.who = m_resolver.objects(argument, reach.bindings);
                effect.isOfNoun = isNounWord(argument);
            }
        }
        const std::optional<Effect::Kind> kind = effectOf(statement.kind);
        if (writes)
            effect.value = writtenValue(statement, reach.bindings);
        if (statement.kind == Move || statement.kind == Spawn)
            effect.destination = m_resolver.objects(arguments[1], reach.bindings);
        if (statement.kind == RunAt)
            effect.value = writeTime(static_cast<int>(arguments[1].number));
        if (statement.kind == Move && effect.who.contains(m_sheets.player()))
            m_movedPlayer = true;
        if (statement.kind == Run)
            readCalled(effect.who, u"rule."_s + statement.word, reach);
        if (kind) {
            effect.kind = *kind;
            add(effect, reach);
        }
        if (statement.kind == Choice) {
            reach.bindings.here = m_resolver.places();
            readBlock(statement.body, reach);
        }
    }

    /// A range that is added stands for its sign, which is all that the slice asks of it.
    std::optional<QString> writtenValue(const Statement& statement, const Bindings& bindings)
    {
        const Expression& value = statement.arguments[1];
        if (statement.kind != Statement::Kind::Add || value.kind != Expression::Kind::Random)
            return m_resolver.constant(value, bindings);
        if (value.number < 0 && value.highest > 0)
            return std::nullopt;
        return QString::number(value.number < 0 ? -1 : 1);
    }

    void readCalled(const Subjects& owners, const QString& property, const Reach& reach)
    {
        for (const Id& owner : m_owners.value(property)) {
            if (owners.contains(owner))
                readRule(owner, property, reach);
        }
    }

    static std::optional<Effect::Kind> effectOf(Statement::Kind kind)
    {
        using From = Statement::Kind;
        using enum Effect::Kind;
        static const std::map<From, Effect::Kind> kinds{
            {From::Set, Set},       {From::Add, Add},     {From::Move, Move},   {From::Remove, Move},
            {From::Walk, Move},     {From::Spawn, Spawn}, {From::RunIn, Timer}, {From::RunAt, Timer},
            {From::Cancel, Cancel}, {From::Call, Call},   {From::Pass, Pass},   {From::PassUntil, Pass},
            {From::Tile, Tile},     {From::Choice, Menu}, {From::Stop, Stop},   {From::Win, Win},
            {From::Lose, Lose}};
        const auto found = kinds.find(kind);
        return found == kinds.end() ? std::nullopt : std::optional(found->second);
    }

    void add(Effect effect, const Reach& reach)
    {
        effect.reads = reach.reads;
        effect.bindings = reach.bindings;
        effect.looksAtNouns = reach.looksAtNouns;
        effect.looksAtVerb = reach.looksAtVerb;
        m_facts.effects.push_back(std::move(effect));
    }

    void note(const Expression& expression, Reach& reach, const std::optional<QString>& comparedWith = {})
    {
        using enum Expression::Kind;
        if (expression.kind == Word) {
            reach.looksAtNouns |= isNounWord(expression);
            reach.looksAtVerb |= expression.word == u"verb" || expression.word == u"way";
            return;
        }
        if (const std::optional<Read> read = readOf(expression, reach.bindings, comparedWith)) {
            reach.reads.push_back(m_facts.reads.size());
            m_facts.reads.push_back(*read);
        }
        const bool isLogical = expression.kind == Not || expression.kind == And || expression.kind == Or;
        for (size_t index = 0; index < expression.operands.size(); ++index) {
            const Expression& operand = expression.operands[index];
            std::optional<QString> other = isLogical ? std::optional(u"0"_s) : std::nullopt;
            if (expression.kind == Compare)
                other = m_resolver.constant(expression.operands[1 - index], reach.bindings);
            if (other && operand.kind == Word && (operand.word == u"way" || operand.word == u"verb"))
                m_facts.ways.insert(fold(*other));
            note(operand, reach, other);
        }
    }

    std::optional<Read> readOf(const Expression& expression, const Bindings& bindings,
                               const std::optional<QString>& comparedWith)
    {
        using enum Expression::Kind;
        if (expression.kind == Time)
            return Read{.kind = Read::Kind::Window, .times = {expression.number, expression.highest}};
        if (expression.operands.empty())
            return std::nullopt;
        const Expression& first = expression.operands.front();
        Read read{Read::Kind::Placement, m_resolver.objects(first, bindings), isNounWord(first),
                  relationId(expression.relation)};
        switch (expression.kind) {
        case Property:
            read.kind = isPlacementName(expression.word) ? Read::Kind::Anywhere : Read::Kind::Property;
            read.name = expression.word;
            read.comparedWith = comparedWith;
            return read;
        case Count:
        case One:
            read.holders = std::exchange(read.who, m_resolver.ofKind(expression.word));
            read.isOfNoun = false;
            return read;
        case Related:
            read.holders = m_resolver.objects(expression.operands[1], bindings);
            return read;
        case Has:
            read.name = u"within"_s;
            read.holders = Subjects::only(m_sheets.player());
            return read;
        case Sees:
            read.kind = Read::Kind::Anywhere;
            return read;
        default:
            return std::nullopt;
        }
    }

    QString relationId(const QString& word) const
    {
        const RelationInfo* relation = m_sheets.definition().vocabulary().relation(word);
        return relation ? relation->id : word;
    }

    static constexpr int limitOfCalls = 200;

    RuleFacts& m_facts;
    RuleTrees& m_trees;
    Resolver& m_resolver;
    const State& m_sheets;
    const QHash<QString, QStringList>& m_owners;
    QSet<std::pair<Id, QString>> m_running;
    int m_statements = 0;
    bool m_movedPlayer = false;
};

Occasion occasionOf(const QString& family, const QString& event)
{
    if (family != u"when")
        return family == u"on" ? Occasion::Before : family == u"after" ? Occasion::After : Occasion::Timer;
    if (event == u"minute")
        return Occasion::Minute;
    if (event.endsWith(u"step"))
        return Occasion::Step;
    return event == u"start" ? Occasion::Start : Occasion::Travel;
}

} // namespace

bool RuleFacts::picksItsNouns() const
{
    return !word.isEmpty() || std::ranges::any_of(effects, [](const Effect& effect) {
        return effect.isRelevant && effect.looksAtNouns;
    });
}

std::vector<RuleFacts> readRules(const State& sheets)
{
    std::vector<RuleFacts> all;
    RuleTrees trees;
    QHash<QString, QStringList> owners;
    for (const Id& id : sheets.ids()) {
        for (const QString& name : sheets.names(id)) {
            if (!isRuleName(name))
                continue;
            trees.of(sheets.get(id, name));
            owners[name].append(id);
            const QString verb = name.section(u'.', 1, 1);
            all.push_back(
                {id, name, occasionOf(name.section(u'.', 0, 0), verb), verb, name.section(u'.', 2)});
        }
    }
    Resolver resolver(sheets, trees.written());
    for (RuleFacts& facts : all)
        FactReader(facts, trees, resolver, owners).read();
    return all;
}

} // namespace ws::solver
