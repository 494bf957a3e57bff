#include "core/files/limits.h"
#include "core/rules/names.h"
#include "core/rules/parse.h"
#include "core/rules/write.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>

namespace ws::rules {

class SyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void writesBackWhatItRead_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {
                 "say Hello, \"you\" (there) = {player.name}",
                 "speak one guard within here Halt!",
                 "speak count Good evening to you",
                 "set self.mood \"very \"\"odd\"\"\"",
                 "set game.time 06:00",
                 "add player.gold -noun.price",
                 "add rat.hp -3..-1",
                 "move apple on top of table",
                 "move one coin tied to post to player",
                 "move player to 101 self.x 4",
                 "spawn coin in chest",
                 "remove one herb within player",
                 "run bell",
                 "run game.previous.bell in 1..6",
                 "run game.dawn at 06:00",
                 "cancel game.dawn",
                 "call bat.takeHit",
                 "pass 5",
                 "pass until 07:30",
                 "tile town 3 -4 17",
                 "walk miller to 3 4",
                 "pause 0.5",
                 "sound bells/big bell.ogg",
                 "win",
                 "lose You drown.",
                 "if not (a.b or has c) and (sees d or time 22:00-06:00) or chance 30\n    stop",
                 "if count herb within player >= 3 and noun is herb\n    stop",
                 "if count in crypt and time in tower\n    stop",
                 ("# Why\nif a.b\n    say 1\n\n    # Inner\n    choice Go\n        stop\n# Between\nelse if "
                  "a.c\nelse\n    stop"),
             })
            QTest::newRow(text) << QString::fromUtf8(text);
    }

    void writesBackWhatItRead()
    {
        QFETCH(QString, text);
        const Rule rule = parseRule(text);
        QCOMPARE(rule.errors.empty() ? QString() : rule.errors.front().message, QString());
        QCOMPARE(writeRule(rule.statements), text);
    }

    void andBindsTighterThanOr()
    {
        const auto condition = parseCondition(u"a.x or not b.x and c.x=1");
        QVERIFY(condition);
        QCOMPARE(condition->kind, Expression::Kind::Or);
        QCOMPARE(condition->operands[1].kind, Expression::Kind::And);
        QCOMPARE(condition->operands[1].operands[0].kind, Expression::Kind::Not);
        QCOMPARE(condition->operands[1].operands[1].kind, Expression::Kind::Compare);
    }

    void dotsChainExceptInBuiltInFamilies()
    {
        const auto value = parseValue(u"Game.previous.Exit.north.name");
        QCOMPARE(value->word, u"name"_s);
        QCOMPARE(value->operands[0].word, u"exit.north"_s);
        QCOMPARE(value->operands[0].operands[0].word, u"previous"_s);
        QCOMPARE(value->operands[0].operands[0].operands[0].word, u"game"_s);
    }

    void explainsErrorsAtTheirLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* text, int line, const char* message) {
            QTest::newRow(text) << QString::fromUtf8(text) << line << QString::fromUtf8(message);
        };
        row("stop\nspeek a Hi", 1, "did you mean 'speak'");
        row("if open\n    stop\nelse\n    stop", 0, "self.open");
        row("if a.b:\n    stop", 0, "no colon");
        row("if a.b == 1", 0, "one of = !=");
        row("if (a.b", 0, "closing bracket");
        row("if a not in b", 0, "'not' goes before");
        row("if time 25:00-26:00", 0, "two times of day");
        row("say a\nelse", 1, "follows no 'if'");
        row("say a\n    say b", 1, "is indented");
        row("if a.b\n    stop\n  stop", 2, "matches no line");
        row("set a.b = 1", 0, "no '=' is needed");
        row("set a.b two words", 0, "in quotes");
        row("set a.b \"open", 0, "closing quote");
        row("set score 1", 0, "a property");
        row("add a.b lots", 0, "a number");
        row("add a.b 1.5", 0, "whole");
        row("add a.b 6..1", 0, "smaller number");
        row("add a.b 99999999999999999999", 0, "too large");
        row("move a b", 0, "'to'");
        row("stop # now", 0, "line of its own");
        row("say {if a.b}x", 0, "no {end}");
    }

    void explainsErrorsAtTheirLine()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, message);
        const Rule rule = parseRule(text);
        QCOMPARE(rule.errors.size(), 1U);
        QCOMPARE(rule.errors[0].line, line);
        QVERIFY2(rule.errors[0].message.contains(message), qPrintable(rule.errors[0].message));
        QCOMPARE(writeRule(rule.statements).simplified(), text.simplified());
    }

    void untouchedLinesKeepTheirSpelling()
    {
        const QString text = u"#note\nIF (Self.X>=007)\n    say a"_s;
        Rule rule = parseRule(text);
        rule.statements[1].body[0].text = u"b"_s;
        QCOMPARE(writeRule(rule.statements, text), text.chopped(1) + u'b');
    }

    void readsTemplates()
    {
        const auto parts = parseTemplate(u"{{{a.b}}} {if a.c = \"}\"}x{else if a.d}y{else}z{end}");
        QVERIFY2(parts, qPrintable(parts.error()));
        QCOMPARE(parts->size(), 4U);
        QCOMPARE(parts->at(0).literal + writeExpression(parts->at(1).expression) + parts->at(2).literal,
                 "{a.b} ");
        const TextPart& outer = parts->back();
        QCOMPARE(writeExpression(outer.expression), "a.c = \"}\"");
        const TextPart& inner = outer.whenFalse.at(0);
        QCOMPARE(writeExpression(inner.expression), "a.d");
        QCOMPARE(outer.whenTrue.at(0).literal + inner.whenTrue.at(0).literal + inner.whenFalse.at(0).literal,
                 "xyz");
        QCOMPARE(parseTemplate(u"a\nb\n{end}").failure().line, 2);
        QVERIFY(!parseTemplate(u"{a.b"));
        QVERIFY(!parseTemplate(u"{if a.b}{else}{else}{end}"));
    }

    void refusesDeepNestingByName()
    {
        const int deep = 20'000;
        const QString limit = QString::number(limits::ruleNesting);
        QVERIFY(parseCondition(u"("_s.repeated(deep)).error().contains(limit));
        QVERIFY(parseCondition(u"not "_s.repeated(deep)).error().contains(limit));
        QVERIFY(parseValue(u"one a within "_s.repeated(deep)).error().contains(limit));
        QVERIFY(parseValue(u"a"_s + u".b"_s.repeated(deep)).error().contains(limit));
        QVERIFY(parseTemplate(u"{if a.b}"_s.repeated(deep)).error().contains(limit));
        QStringList lines;
        for (int depth = 0; depth < 200; ++depth)
            lines << QString(depth * 4, u' ') + u"if a.b"_s;
        const Rule rule = parseRule(lines.join(u'\n'));
        QCOMPARE(rule.errors.size(), 1U);
        QCOMPARE(writeRule(rule.statements), lines.join(u'\n'));
    }

    void findsNamesWhereTheyStand()
    {
        const QString text =
            u"# coin\nif way = up and noun is Coin\n    say coin {coin.x}\n    set a.b \"{c.d}\""_s;
        QStringList found;
        for (const Name& name : namesInRule(text))
            found << text.mid(name.start, name.length);
        QCOMPARE(found.join(u' '), u"noun Coin coin a c"_s);
    }

    void randomTextLosesNoWord()
    {
        const QStringList words =
            u"if else say set move to in a a.b 1 1..2 ( ) not and = \" { } # one count run"_s.split(u' ');
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int line = random.bounded(5); line >= 0; --line) {
                text += QString(random.bounded(3) * 2, u' ');
                for (int count = random.bounded(6); count > 0; --count)
                    text += words[random.bounded(words.size())] + u' ';
                text += u'\n';
            }
            QCOMPARE(writeRule(parseRule(text).statements, text).simplified(), text.simplified());
        }
    }
};

WS_TEST(SyntaxTest)

} // namespace ws::rules

#include "syntax_test.moc"
