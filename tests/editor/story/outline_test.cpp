#include "editor/views/story/outline.h"

#include "core/rules/parse.h"
#include "editor/views/story/forms.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>

namespace ws::test {
namespace {

QStringList sortedLines(const QString& text)
{
    QStringList lines;
    for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts))
        lines << line.trimmed();
    lines.sort();
    return lines;
}

} // namespace

class OutlineTest : public QObject {
    Q_OBJECT

private slots:
    void randomMovesKeepEveryLineAndASoundRule()
    {
        const QString text =
            u"# first\nsay A\n\nif has a\n  say B\n  if has b\n    # inner\n    stop\n  else\n"
            u"    say C\n# between\nelse if has c\n  choice D\n    say E\nelse\n  say F\nchoice G"_s;
        QCOMPARE(story::Outline(text).text(), text);
        QRandomGenerator random(7);
        QString now = text;
        for (int moves = 0; moves < 500;) {
            story::Outline outline(now);
            const std::vector<story::Outline::Row> rows = outline.rows();
            const auto anyRow = [&] { return rows[random.bounded(static_cast<int>(rows.size()))]; };
            const story::Outline::Row from = anyRow();
            const story::Outline::Gap to = anyRow().gap;
            if (from.isEnd || !outline.canMove(from.gap.index, to))
                continue;
            ++moves;
            outline.move(from.gap.index, to);
            const QString before = std::exchange(now, outline.text());
            QVERIFY2(rules::parseRule(now).errors.empty(), qPrintable(before + u"\n---\n"_s + now));
            QCOMPARE(sortedLines(now), sortedLines(text));
            const story::Outline read(now);
            for (int index = 0; index < read.size(); ++index) {
                if (read[index].statement.kind != rules::Statement::Kind::Blank)
                    QVERIFY2(read[index].depth == outline[index].depth,
                             qPrintable(before + u"\n---\n"_s + now));
            }
        }
    }

    void everyConditionFindsItsOwnForm()
    {
        for (const story::Form& form : story::testForms()) {
            const story::Filled filled = story::initially(form);
            const Result<rules::Expression> condition = rules::parseCondition(filled.text());
            QVERIFY2(condition, qPrintable(filled.text()));
            QCOMPARE(story::fillingOf(*condition).form->key, form.key);
            QCOMPARE(story::fillingOf(*condition).values, filled.values);
        }
    }
};

WS_TEST(OutlineTest)

} // namespace ws::test

#include "outline_test.moc"
