#include "core/rules/reader.h"

#include <algorithm>
#include <cmath>

namespace ws::rules {
namespace {

class StatementReader {
    using Kind = Statement::Kind;

public:
    StatementReader(QStringView line, NameLog* log) : m_in(line, log), m_log(log) {}

    Result<Statement> read()
    {
        const Token first = m_in.take();
        const auto form =
            std::ranges::find_if(forms(), [&](const Form& candidate) { return first.is(candidate.keyword); });
        if (form == forms().end())
            return Failure{unknownAction(first.text)};
        m_statement.kind = form->kind;
        if (form->readRest)
            (this->*form->readRest)();
        m_in.expectEnd();
        if (m_in.error())
            return Failure{*m_in.error()};
        return std::move(m_statement);
    }

private:
    struct Form {
        QStringView keyword;
        Kind kind;
        void (StatementReader::*readRest)();
    };

    static const std::vector<Form>& forms()
    {
        using R = StatementReader;
        static const std::vector<Form> all{
            {u"if", Kind::If, &R::readCondition},
            {u"else", Kind::Else, &R::readElse},
            {u"say", Kind::Say, &R::readText},
            {u"speak", Kind::Speak, &R::readSpeech},
            {u"choice", Kind::Choice, &R::readChoice},
            {u"set", Kind::Set, &R::readSet},
            {u"add", Kind::Add, &R::readAdd},
            {u"move", Kind::Move, &R::readMove},
            {u"remove", Kind::Remove, &R::readObject},
            {u"spawn", Kind::Spawn, &R::readMove},
            {u"run", Kind::Run, &R::readRun},
            {u"cancel", Kind::Cancel, &R::readRuleName},
            {u"call", Kind::Call, &R::readMember},
            {u"pass", Kind::Pass, &R::readPass},
            {u"tile", Kind::Tile, &R::readTile},
            {u"walk", Kind::Walk, &R::readWalk},
            {u"pause", Kind::Pause, &R::readPause},
            {u"sound", Kind::Sound, &R::readSound},
            {u"stop", Kind::Stop, nullptr},
            {u"win", Kind::Win, &R::readText},
            {u"lose", Kind::Lose, &R::readText},
        };
        return all;
    }

    static QString unknownAction(QStringView word)
    {
        const QString folded = fold(word.left(40));
        if (folded == u"end" || folded == u"endif")
            return Tr::tr("no '%1' is needed: indentation shows where a body ends").arg(folded);
        if (folded == u"elif" || folded == u"elseif")
            return Tr::tr("unknown action '%1'; did you mean 'else if'?").arg(folded);
        QStringList keywords;
        for (const Form& form : forms())
            keywords << form.keyword.toString();
        const QString closest = closestWord(folded, keywords);
        return closest.isEmpty()
                   ? Tr::tr("unknown action '%1'; to show text, start the line with 'say'").arg(word.left(40))
                   : Tr::tr("unknown action '%1'; did you mean '%2'?").arg(word.left(40), closest);
    }

    void push(Expression argument) { m_statement.arguments.push_back(std::move(argument)); }
    void readCondition() { push(m_in.condition()); }
    void readObject() { push(m_in.object()); }

    void readNumbers(int count)
    {
        for (; count > 0; --count)
            push(m_in.number());
    }

    void readElse()
    {
        if (m_in.accept(u"if")) {
            m_statement.kind = Kind::ElseIf;
            readCondition();
        }
    }

    void readText()
    {
        const QStringView text = m_in.takeRest();
        m_statement.text = text.toString();
        if (!text.contains(u'{'))
            return;
        if (const auto parts = readTemplate(text, m_log); !parts)
            m_in.fail(parts.error());
    }

    void readSpeech()
    {
        readObject();
        if (m_in.peek().kind == Token::Kind::End)
            m_in.expected(Tr::tr("who speaks, then the words"));
        readText();
    }

    void readChoice()
    {
        if (m_in.peek().kind == Token::Kind::End)
            m_in.expected(Tr::tr("the text of the choice"));
        readText();
    }

    void readTarget()
    {
        if (!m_in.peek().text.contains(u'.'))
            m_in.expected(Tr::tr("a property such as self.asked or game.score"));
        readObject();
        if (m_in.peek().kind == Token::Kind::Comparison)
            m_in.fail(Tr::tr("no '%1' is needed between the property and its value").arg(m_in.peek().text));
    }

    void readSet()
    {
        readTarget();
        push(m_in.value());
        if (m_in.peek().isWord())
            m_in.fail(Tr::tr("a value of several words goes in quotes"));
    }

    void readAdd()
    {
        readTarget();
        readNumbers(1);
    }

    void readMove()
    {
        readObject();
        if (m_in.peek(1).kind == Token::Kind::End && !m_in.peek().is(u"to"))
            m_in.expected(Tr::tr("'to' or a relation, then where it goes"));
        m_statement.word = m_in.accept(u"to") ? u"to"_s : m_in.relation();
        readObject();
        if (m_in.peek().kind != Token::Kind::End)
            readNumbers(2);
    }

    /// [A.]NAME
    void readMember()
    {
        const QStringView text = m_in.peek().text;
        const qsizetype dot = text.lastIndexOf(u'.');
        if (!isName(text.sliced(dot + 1)))
            m_in.expected(m_statement.kind == Kind::Call ? Tr::tr("a function's name")
                                                         : Tr::tr("a rule's name"));
        m_in.take();
        m_statement.word = text.sliced(dot + 1).toString();
        push(dot < 0 ? Expression{.word = u"self"_s, .text = u"self"_s} : m_in.path(text.first(dot)));
    }

    void readRuleName()
    {
        readMember();
        m_statement.word = fold(m_statement.word);
    }

    void readRun()
    {
        readRuleName();
        if (m_in.accept(u"in")) {
            m_statement.kind = Kind::RunIn;
            readNumbers(1);
        } else if (m_in.accept(u"at")) {
            m_statement.kind = Kind::RunAt;
            push({.kind = Expression::Kind::Number, .number = m_in.timeOfDay()});
        }
    }

    void readPass()
    {
        if (m_in.accept(u"until")) {
            m_statement.kind = Kind::PassUntil;
            push({.kind = Expression::Kind::Number, .number = m_in.timeOfDay()});
        } else {
            readNumbers(1);
        }
    }

    void readTile()
    {
        readObject();
        readNumbers(3);
    }

    void readWalk()
    {
        readObject();
        if (!m_in.accept(u"to"))
            m_in.expected(Tr::tr("'to', then a tile"));
        readNumbers(2);
    }

    void readPause()
    {
        bool isNumber = false;
        const double seconds = m_in.peek().text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(seconds) || seconds < 0)
            m_in.expected(Tr::tr("a number of seconds"));
        m_statement.text = m_in.take().text.toString();
    }

    void readSound()
    {
        const Token first = m_in.peek();
        if (first.kind == Token::Kind::End)
            m_in.expected(Tr::tr("a sound file"));
        m_statement.text =
            first.kind == Token::Kind::Quoted ? m_in.take().unquoted() : m_in.takeRest().toString();
    }

    Reader m_in;
    NameLog* m_log;
    Statement m_statement;
};

} // namespace

Result<Statement> readStatement(QStringView line, NameLog* log)
{
    return StatementReader(line, log).read();
}

} // namespace ws::rules
