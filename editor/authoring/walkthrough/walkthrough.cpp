#include "editor/authoring/walkthrough/walkthrough.h"

#include "core/engine/open_world.h"
#include "core/files/text_file.h"
#include "core/parser/interpreter.h"
#include "core/rules/names.h"
#include "core/rules/parse.h"
#include "core/rules/write.h"
#include "core/sim/evaluator.h"

#include <QRegularExpression>

namespace ws {
namespace {

struct WalkLine {
    enum class Kind { Command, Expect, ExpectSays };
    Kind kind = Kind::Command;
    QString text;
    int number = 0;
    rules::Expression condition;
};

struct Walk {
    quint64 seed = 1;
    std::vector<WalkLine> lines;
};

Result<WalkLine> readExpectation(const QString& text, int number)
{
    static const QRegularExpression says(uR"(^says(?:\s+(.*))?$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    if (const auto match = says.match(text); match.hasMatch()) {
        if (match.captured(1).isEmpty())
            return Failure{Tr::tr("\"expect says\" needs a piece of the reply after it"), number};
        return WalkLine{WalkLine::Kind::ExpectSays, match.captured(1), number};
    }
    const Result<rules::Expression> condition = rules::parseCondition(text);
    if (!condition)
        return Failure{condition.error(), number};
    return WalkLine{WalkLine::Kind::Expect, text, number, *condition};
}

Result<Walk> readWalk(const QByteArray& bytes)
{
    const Result<TextFile> file = decodeText(bytes);
    if (!file)
        return file.failure();
    Walk walk;
    int number = 0;
    bool hasSeed = false;
    for (const QStringView written : splitLines(file->text)) {
        ++number;
        const QString line = written.toString().simplified();
        const QString keyword = fold(line.section(u' ', 0, 0));
        const QString rest = line.section(u' ', 1);
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        if (line.startsWith(u'>')) {
            walk.lines.push_back({WalkLine::Kind::Command, line.mid(1).trimmed(), number});
        } else if (keyword == u"expect") {
            const Result<WalkLine> expectation = readExpectation(rest, number);
            if (!expectation)
                return expectation.failure();
            walk.lines.push_back(*expectation);
        } else if (keyword == u"seed") {
            if (hasSeed || !walk.lines.empty())
                return Failure{Tr::tr("\"seed\" may only come first"), number};
            walk.seed = rest.toULongLong(&hasSeed);
            if (!hasSeed)
                return Failure{Tr::tr("\"seed\" takes a whole number from 0"), number};
        } else {
            return Failure{
                Tr::tr("a line starts with >, expect, seed or #, not \"%1\"").arg(keyword.left(40)), number};
        }
    }
    if (walk.lines.empty())
        return Failure{Tr::tr("this walkthrough has no commands and expects nothing"), 1};
    return walk;
}

/// Letter case, line breaks and the curl of a quotation mark are not what a test is about.
QString comparable(const QString& text)
{
    return fold(text.simplified())
        .replace(u'’', u'\'')
        .replace(u'‘', u'\'')
        .replace(u'“', u'"')
        .replace(u'”', u'"');
}

QString excerpt(const QString& reply)
{
    constexpr int longest = 400;
    const QString line = reply.simplified();
    return line.size() > longest ? line.left(longest) + u'…' : line;
}

class WalkPlayer {
public:
    WalkPlayer(const std::shared_ptr<const World>& world, WalkthroughResult& result)
        : m_game(world, Timing::Turns, shippedBehaviours()), m_interpreter(m_game), m_result(result)
    {
    }

    Status play(const Walk& walk)
    {
        m_result.seed = walk.seed;
        m_game.start(walk.seed);
        takeReply();
        for (auto line = walk.lines.begin(); line != walk.lines.end(); ++line) {
            if (line->kind != WalkLine::Kind::Command) {
                if (const Status met = check(*line); !met)
                    return Failure{met.error(), line->number};
                continue;
            }
            m_result.transcript += u"\n> "_s + line->text + u'\n';
            m_result.commands.append(line->text);
            const bool understood = submit(line->text, walk.seed);
            bool isExpected = false;
            for (auto next = line + 1; next != walk.lines.end() && next->kind != WalkLine::Kind::Command;
                 ++next)
                isExpected = isExpected || next->kind == WalkLine::Kind::ExpectSays;
            if (!understood && !isExpected)
                return Failure{Tr::tr("\"%1\" was not understood: %2")
                                   .arg(excerpt(line->text), excerpt(m_reply.section(u'\n', -1))),
                               line->number};
        }
        return {};
    }

    bool hasWon() const { return m_game.state().get(gameId, u"ended") == u"won"; }

private:
    bool submit(const QString& command, quint64 seed)
    {
        const Interpreter::Reading reading = m_interpreter.submit(command);
        if (reading.request == Interpreter::Request::Restart)
            m_game.start(seed);
        takeReply();
        // A walkthrough has no save to go back to.
        return reading.understood && reading.request != Interpreter::Request::Restore;
    }

    void takeReply()
    {
        QStringList parts{transcriptOf(m_game.state(), m_game.takeEvents()), menuText(m_game)};
        parts.removeAll(QString());
        m_reply = parts.join(u'\n');
        m_result.transcript += m_reply + u'\n';
    }

    Status check(const WalkLine& line) const
    {
        if (line.kind == WalkLine::Kind::ExpectSays) {
            const QString wanted = comparable(line.text);
            const bool isQuoted = wanted.size() > 2 && wanted.startsWith(u'"') && wanted.endsWith(u'"');
            if (comparable(m_reply).contains(isQuoted ? wanted.mid(1).chopped(1) : wanted))
                return {};
            return Failure{
                Tr::tr("expected the reply to say \"%1\", but it was: %2").arg(line.text, excerpt(m_reply))};
        }
        // Otherwise "expect not has coim" would pass for ever.
        for (const rules::Name& name : rules::namesInCondition(line.text)) {
            const Id id = fold(line.text.mid(name.start, name.length));
            const Id sheet = id.section(u'~', 0, 0);
            if (name.role == rules::Name::Role::Object && !isReservedId(id) &&
                m_game.state().definition().currentId(sheet).isEmpty())
                return Failure{Tr::tr("there is no object \"%1\"").arg(id)};
        }
        if (Evaluator(m_game.state(), {}).holds(line.condition))
            return {};
        if (fold(rules::writeExpression(line.condition)) == u"game.ended = won")
            return Failure{m_game.hasEnded()
                               ? Tr::tr("this walkthrough should win the game, but loses it")
                               : Tr::tr("this walkthrough should win the game, but the game goes on")};
        QStringList facts;
        collectFacts(line.condition, facts);
        facts.removeDuplicates();
        const QString expected = Tr::tr("expected %1").arg(line.text);
        return Failure{facts.isEmpty() ? expected : Tr::tr("%1, but %2").arg(expected, facts.join(u", "))};
    }

    QString valueOf(const QString& source) const
    {
        return m_game.expand(u'{' + source + u'}', {.self = gameId});
    }

    /// How things stand with what a condition mentions.
    void collectFacts(const rules::Expression& expression, QStringList& facts) const
    {
        using Kind = rules::Expression::Kind;
        const bool isHere = expression.kind == Kind::Word && expression.word == u"here";
        if (expression.kind == Kind::Property || expression.kind == Kind::Count || isHere) {
            const QString source = rules::writeExpression(expression);
            const QString value = valueOf(isHere ? u"here.id"_s : source);
            facts << Tr::tr("%1 is %2").arg(source, value.isEmpty() ? Tr::tr("empty") : excerpt(value));
        } else if (expression.kind == Kind::Has || expression.kind == Kind::Related ||
                   expression.kind == Kind::Sees) {
            const QString source = rules::writeExpression(expression.operands.front());
            const Placement at = m_game.state().placement(valueOf(source + u".id"_s));
            facts << Tr::tr("%1 is %2")
                         .arg(source,
                              at.location.isEmpty() ? Tr::tr("off stage") : at.relation + u' ' + at.location);
        } else if (expression.kind == Kind::Time) {
            facts << Tr::tr("the time is %1").arg(m_game.state().get(gameId, u"time"));
        } else {
            for (const rules::Expression& operand : expression.operands)
                collectFacts(operand, facts);
        }
    }

    Game m_game;
    Interpreter m_interpreter;
    WalkthroughResult& m_result;
    QString m_reply;
};

} // namespace

QStringList walkthroughPaths(const World& world)
{
    QStringList paths = world.files().list();
    paths.removeIf([](const QString& path) { return !hasExtension(path, u".walk"); });
    return paths;
}

WalkthroughResult playWalkthrough(const std::shared_ptr<const World>& world, const QString& path,
                                  const QByteArray& bytes)
{
    WalkthroughResult result{.path = path};
    const Result<Walk> walk = readWalk(bytes);
    WalkPlayer player(world, result);
    if (const Status played = walk ? player.play(*walk) : Status(walk.failure()); !played)
        result.failure =
            Diagnostic{Severity::Error, {path, std::max(1, played.failure().line)}, played.error()};
    result.won = player.hasWon();
    return result;
}

WalkthroughTally playWalkthroughs(const std::shared_ptr<const World>& world, const Progress& progress)
{
    WalkthroughTally tally;
    const QStringList paths = walkthroughPaths(*world);
    for (qsizetype index = 0; index < paths.size() && progress(index, paths.size()); ++index) {
        const QString& path = paths[index];
        const Result<QByteArray> bytes = world->files().read(path);
        if (const auto failure = bytes ? playWalkthrough(world, path, *bytes).failure
                                       : Diagnostic{Severity::Error, {path}, bytes.error()})
            tally.failures.push_back(*failure);
        else
            ++tally.passed;
    }
    return tally;
}

} // namespace ws
