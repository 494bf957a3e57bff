#include "core/sim/menu.h"

namespace ws {
namespace {

const QString choicePrefix = u"ws.choice."_s;

QString choiceName(qsizetype number)
{
    return choicePrefix + QString::number(number);
}

const rules::Statement* choiceOnLine(const rules::Block& block, int line)
{
    for (const rules::Statement& statement : block) {
        if (statement.kind == rules::Statement::Kind::Choice && statement.line == line)
            return &statement;
        if (const rules::Statement* inner = choiceOnLine(statement.body, line))
            return inner;
    }
    return nullptr;
}

} // namespace

bool isMenuOpen(const State& state)
{
    return !state.get(gameId, u"ws.choice.1").isEmpty();
}

void addChoice(State& state, const Choice& choice)
{
    // No one reads further than this, and a rule that loops could offer very many.
    constexpr qsizetype mostChoices = 200;
    const RuleContext& context = choice.context;
    const QStringList fields{QString::number(choice.rule->hash, 16),
                             QString::number(choice.statement->line),
                             context.self,
                             context.noun,
                             context.second,
                             context.verb,
                             context.way,
                             choice.rule->name};
    const QString entry = fields.join(u'|');
    for (qsizetype number = 1; number <= mostChoices; ++number) {
        const QString taken = state.get(gameId, choiceName(number));
        if (taken.isEmpty() || taken == entry) {
            state.set(gameId, choiceName(number), entry);
            return;
        }
    }
}

void closeMenu(State& state)
{
    if (!isMenuOpen(state))
        return;
    for (const QString& name : state.names(gameId, choicePrefix))
        state.reset(gameId, name);
}

std::vector<Choice> openChoices(const State& state, const RuleBook& book)
{
    std::vector<Choice> choices;
    for (QString entry; !(entry = state.get(gameId, choiceName(std::ssize(choices) + 1))).isEmpty();) {
        const auto field = [&](int index) { return entry.section(u'|', index, index); };
        const auto object = [&](int index) { return state.currentId(field(index)); };
        Choice choice{.context = {object(2), object(3), object(4), field(5), field(6)}};
        choice.rule = book.find(state, choice.context.self, entry.section(u'|', 7));
        if (choice.rule && QString::number(choice.rule->hash, 16) == field(0))
            choice.statement = choiceOnLine(choice.rule->statements, field(1).toInt());
        if (!choice.statement)
            return {};
        choices.push_back(std::move(choice));
    }
    return choices;
}

} // namespace ws
