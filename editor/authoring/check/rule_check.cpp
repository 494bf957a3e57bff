#include "core/rules/parse.h"
#include "editor/authoring/check/stages.h"

#include <algorithm>

namespace ws::checking {
namespace {

using rules::Expression;
using rules::Statement;

/// Checks what a rule or a text names, and notes in Usage what it does.
class RuleCheck {
    using E = Expression::Kind;
    using S = Statement::Kind;

public:
    RuleCheck(Context& context, const Site& site)
        : m_context(context), m_findings(context.findings), m_usage(context.usage),
          m_definition(m_findings.definition), m_site(site)
    {
    }

    void rule()
    {
        const rules::Rule parsed = rules::parseRule(m_site.value());
        for (const rules::SyntaxError& error : parsed.errors)
            m_findings.error(m_site, error.message, error.line);
        block(parsed.statements);
    }

    /// `countsLines` for a text that is the property's whole value.
    void text(const QString& text, bool countsLines)
    {
        if (!text.contains(u'{'))
            return;
        const Result<rules::Template> parsed = rules::parseTemplate(text);
        if (parsed)
            parts(*parsed, countsLines);
        else
            m_findings.error(m_site, parsed.error(), m_line + (countsLines ? parsed.failure().line : 0));
    }

private:
    void parts(const rules::Template& all, bool countsLines)
    {
        for (const rules::TextPart& part : all) {
            const Expression& shown = part.expression;
            if (part.kind == rules::TextPart::Kind::Literal) {
                m_line += countsLines ? static_cast<int>(part.literal.count(u'\n')) : 0;
                continue;
            }
            if (shown.kind == E::Word && !isReservedId(shown.word) && !exists(shown.word))
                m_findings.warning(m_site,
                                   Tr::tr("{%1} shows just that word; a property is written like {self.%1}")
                                       .arg(brief(shown.text)),
                                   m_line);
            value(shown);
            parts(part.whenTrue, countsLines);
            parts(part.whenFalse, countsLines);
        }
    }

    void block(const rules::Block& statements)
    {
        bool hasEnded = false;
        for (const Statement& each : statements) {
            m_line = each.line;
            const bool isRemark = each.kind == S::Comment || each.kind == S::Blank;
            if (!isRemark && each.kind != S::Invalid && std::exchange(hasEnded, false))
                m_findings.warning(m_site, Tr::tr("this never runs, because the rule has stopped before it"),
                                   m_line);
            const S next = &each == &statements.back() ? S::Blank : (&each + 1)->kind;
            const bool isIdle =
                each.kind == S::If && each.body.empty() && next != S::Else && next != S::ElseIf;
            if (isIdle && !m_context.isBeingWritten)
                m_findings.warning(m_site, Tr::tr("this 'if' does nothing: no step is nested under it"),
                                   m_line);
            hasEnded = hasEnded || each.kind == S::Stop || each.kind == S::Win || each.kind == S::Lose;
            statement(each);
            block(each.body);
        }
    }

    void statement(const Statement& line)
    {
        const std::vector<Expression>& arguments = line.arguments;
        size_t objects = 1;
        switch (line.kind) {
        case S::Set:
        case S::Add:
            return assignment(arguments[0], arguments[1]);
        case S::Move:
        case S::Spawn:
            objects = 2;
            move(line);
            break;
        case S::Remove:
            m_usage.unlocked.insert(known(arguments[0]));
            sought(arguments[0]);
            break;
        case S::Run:
        case S::RunIn:
        case S::RunAt:
        case S::Cancel:
            namedRule(arguments[0], u"rule."_s + line.word);
            break;
        case S::Call:
            call(arguments[0], line.word);
            break;
        case S::Tile:
            m_usage.repainted.insert(isReservedId(arguments[0].word) ? Id() : known(arguments[0]));
            if (const Id map = known(arguments[0]);
                !map.isEmpty() && arguments[0].word != u"self" && m_definition.kind(map) != Kind::Map)
                m_findings.error(m_site, Tr::tr("\"%1\" is not a map, so it has no tiles").arg(map), m_line);
            break;
        case S::Sound:
            m_context.files.find(m_site, m_line, Tr::tr("sound"), line.text);
            break;
        case S::Say:
        case S::Speak:
        case S::Choice:
        case S::Win:
        case S::Lose:
            text(line.text, false);
            break;
        case S::Walk:
            break;
        default:
            objects = 0;
        }
        for (size_t index = 0; index < arguments.size(); ++index)
            index < objects ? object(arguments[index]) : value(arguments[index]);
    }

    /// A spawned object is known by its base.
    bool exists(const QString& word) const
    {
        return !m_definition.currentId(word.left(word.indexOf(u'~'))).isEmpty();
    }

    /// The object that it stands for, if that can be told before play. `self` may also be an heir.
    Id known(const Expression& expression) const
    {
        if (expression.kind != E::Word)
            return {};
        return expression.word == u"self" ? m_site.object : m_definition.currentId(expression.word);
    }

    bool standsForHeirs(const Expression& expression) const
    {
        return expression.word == u"self" && !m_definition.heirs(m_site.object).empty();
    }

    void object(const Expression& expression)
    {
        if (expression.kind == E::Word && !isReservedId(expression.word) && !exists(expression.word))
            m_findings.unknownId(m_site, m_line, Tr::tr("object"), expression.text, reservedIds());
        value(expression);
    }

    void sought(const Expression& expression)
    {
        if (const Id id = known(expression);
            !isReservedId(expression.word) && m_definition.offStage().contains(id))
            m_usage.soughtOffStage.push_back({{m_site, m_line}, id});
    }

    void kind(const QString& word)
    {
        if (word != u"thing" && !m_definition.builtInBase(word) && !exists(word))
            m_findings.unknownId(m_site, m_line, Tr::tr("base"), word, m_findings.baseNames() << u"thing"_s);
    }

    void relation(const QString& word, const QString& alsoAllowed)
    {
        if (word != alsoAllowed && !m_definition.vocabulary().relation(word))
            m_findings.unknown(m_site, m_line, Tr::tr("relation"), word,
                               m_findings.relationWords() << alsoAllowed);
    }

    void value(const Expression& expression)
    {
        switch (expression.kind) {
        case E::Word:
            if (!isReservedId(expression.word))
                m_usage.mentioned.insert(m_definition.currentId(expression.word));
            return;
        case E::Property:
            if (!isRuleName(expression.word))
                Usage::note(m_usage.read, expression.word, {m_site, m_line});
            break;
        case E::Count:
        case E::One:
            kind(expression.word);
            relation(expression.relation, u"within"_s);
            break;
        case E::Is:
            kind(expression.word);
            break;
        case E::Related:
            relation(expression.relation, u"within"_s);
            [[fallthrough]];
        case E::Has:
        case E::Sees:
            sought(expression.operands.front());
            break;
        case E::Compare:
            compared(expression.operands[0], expression.operands[1]);
            compared(expression.operands[1], expression.operands[0]);
            [[fallthrough]];
        default:
            for (const Expression& operand : expression.operands)
                value(operand);
            return;
        }
        for (const Expression& operand : expression.operands)
            object(operand);
    }

    /// What one side is tells what a bare word on the other must be.
    void compared(const Expression& side, const Expression& other)
    {
        if (side.kind == E::Word && (side.word == u"noun" || side.word == u"second"))
            sought(other);
        if (other.kind != E::Word || isReservedId(other.word) || exists(other.word))
            return;
        const QString word = side.kind == E::Word ? side.word : QString();
        if (word == u"verb") {
            if (!m_definition.vocabulary().verb(other.word))
                m_findings.unknown(m_site, m_line, Tr::tr("verb"), other.text, m_findings.verbNames());
        } else if (word == u"way") {
            if (const QString meant = meantDirection(other.word); !meant.isEmpty())
                offerWord(
                    m_findings.warning(
                        m_site, Tr::tr("\"%1\" is no direction").arg(other.text) + didYouMean(meant), m_line),
                    m_site, m_line, other.text, meant);
        } else if (isReservedId(word) || (side.kind == E::Property && side.word == u"location")) {
            if (isYes(other.word))
                m_findings.unknownId(m_site, m_line, Tr::tr("object"), other.text);
        } else if (side.kind == E::Number || side.kind == E::Count || side.kind == E::Random) {
            m_findings.warning(m_site,
                               Tr::tr("\"%1\" is just a word here; a property is written like self.%1")
                                   .arg(brief(other.text)),
                               m_line);
        }
    }

    void noteUnlocked(const Expression& owner)
    {
        const Id id = known(owner);
        m_usage.unlocked.insert(id);
        m_usage.unlocksAnything = m_usage.unlocksAnything || id.isEmpty();
    }

    void assignment(const Expression& target, const Expression& given)
    {
        const QString& name = target.word;
        object(target.operands.front());
        value(given);
        if (isPlacementName(name))
            m_findings.error(m_site, Tr::tr("\"%1\" cannot be set; use 'move'").arg(name), m_line);
        else if (name == u"id" || name == u"base" || name == u"lit" || isRuleName(name) ||
                 name.startsWith(u"ws."))
            m_findings.error(m_site, Tr::tr("a rule cannot set \"%1\"").arg(brief(name)), m_line);
        Usage::note(m_usage.written, name, {m_site, m_line});
        if (name == u"locked" || name == u"open" || name == u"key")
            noteUnlocked(target.operands.front());

        const bool isWay = name.startsWith(u"exit.") || name == u"to";
        const bool isWord = given.kind == E::Word;
        if (isWord && isYes(given.word) &&
            (name.startsWith(u"exit.") || name == u"key" || name == u"tool" || name == u"follow"))
            object(given);
        if (isWord || given.kind == E::Text) {
            const Id named = m_definition.currentId(fold(given.text.section(u' ', 0, 0)));
            (isWay ? m_usage.entered : m_usage.ownValues).insert(named);
        }
        if (given.kind == E::Text)
            text(given.text, false);
        m_usage.entersAnywhere = m_usage.entersAnywhere || (isWay && given.kind == E::Property);
    }

    void move(const Statement& line)
    {
        relation(line.word, u"to"_s);
        const Id moved = known(line.arguments[0]);
        m_usage.moved.insert(moved);
        if (line.kind == S::Spawn)
            m_usage.spawned.insert(moved);
        else if (!standsForHeirs(line.arguments[0]))
            m_usage.summoned.insert(moved);
        m_usage.movesAnything =
            m_usage.movesAnything || (moved.isEmpty() && line.arguments[0].kind != E::Word);
        const Id holder = known(line.arguments[1]);
        if (moved.isEmpty() || isCharacter(m_definition.kind(moved)))
            m_usage.entered.insert(holder);
        m_usage.entersAnywhere = m_usage.entersAnywhere || line.arguments[1].kind == E::Property;
        if (line.kind == S::Move && !moved.isEmpty() && moved == holder &&
            line.arguments[0] == line.arguments[1])
            m_findings.error(m_site, Tr::tr("\"%1\" cannot be moved into itself").arg(moved), m_line);
        const auto isNumber = [](const Expression& each) {
            return each.kind == E::Number && each.number == static_cast<int>(each.number);
        };
        if (line.arguments.size() == 4 && moved == m_definition.player() && isNumber(line.arguments[2]) &&
            isNumber(line.arguments[3])) {
            const QPoint tile(static_cast<int>(line.arguments[2].number),
                              static_cast<int>(line.arguments[3].number));
            checkArrival(m_findings, m_site, m_line, {holder, tile});
        }
    }

    void namedRule(const Expression& owner, const QString& name)
    {
        const Id id = known(owner);
        if (id.isEmpty() || standsForHeirs(owner)) {
            if (owner.kind != E::Word || isReservedId(owner.word))
                Usage::note(m_usage.read, name, {m_site, m_line});
        } else if (!m_definition.stated(id, name)) {
            const QString meant =
                m_findings.closest(name, m_definition.statedNames(id, u"rule.")).section(u'.', 1);
            const QString message = Tr::tr("\"%1\" has no \"%2\"").arg(id, brief(name)) + didYouMean(meant);
            offerWord(m_findings.error(m_site, message, m_line), m_site, m_line, name.section(u'.', 1),
                      meant);
        }
    }

    void call(const Expression& owner, const QString& function)
    {
        const Id id = known(owner);
        if (id.isEmpty())
            return;
        const QString script = m_definition.value(id, u"script");
        if (script.isEmpty()) {
            // A base added in C++ answers calls itself.
            const bool mayAnswer =
                standsForHeirs(owner) || m_definition.bases().size() > standardBases().size();
            if (!mayAnswer)
                m_findings.error(m_site,
                                 Tr::tr("\"%1\" has no script, so there is no function \"%2\" to call")
                                     .arg(id, brief(function)),
                                 m_line);
            return;
        }
        const std::optional<QStringList>& functions =
            m_context.files.script(m_findings.world.findFile(id, u"script", script));
        if (functions && !functions->contains(function)) {
            const QString meant = m_findings.closest(function, *functions);
            const QString message =
                Tr::tr("the script \"%1\" has no function \"%2\"").arg(script, brief(function)) +
                didYouMean(meant);
            offerWord(m_findings.error(m_site, message, m_line), m_site, m_line, function, meant);
        }
    }

    Context& m_context;
    Findings& m_findings;
    Usage& m_usage;
    const Definition& m_definition;
    const Site& m_site;
    int m_line = 0;
};

} // namespace

void checkRuleText(Context& context, const Site& site)
{
    RuleCheck(context, site).rule();
}

void checkTemplate(Context& context, const Site& site, const QString& text)
{
    RuleCheck(context, site).text(text, true);
}

} // namespace ws::checking
