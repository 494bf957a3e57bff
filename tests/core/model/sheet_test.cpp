#include "core/files/text_file.h"
#include "core/sheet/sheet.h"
#include "core/sheet/sheet_edit.h"
#include "tests/support/test_case.h"

#include <QRandomGenerator>

namespace ws::test {

class SheetTest : public QObject {
    Q_OBJECT

private slots:
    void readsValues_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("tight") << "v:5" << "5";
        QTest::newRow("colons") << "V :  a: b  " << "a: b";
        QTest::newRow("continued") << "v: a\n    b\n\n      c\n\nw: 1" << "a\nb\n\n  c";
        QTest::newRow("tab stops") << "v:\n\ta\n    b\n\t\tc" << "a\nb\n    c";
        QTest::newRow("indented hash") << "v: a\n  # b" << "a\n# b";
        QTest::newRow("old line ends") << "v: a\r  b\rw: 1\r" << "a\nb";
        QTest::newRow("all indented") << "  id: a\n  v: 1\n  w: 2" << "1";
        QTest::newRow("pasted") << "id: a name: Old Mill v: two words y: 5" << "two words";
        QTest::newRow("not pasted") << "id: a\nv: one y: 5" << "one y: 5";
    }

    void readsValues()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const SheetFile file = parseSheets(u"a.oi"_s, text);
        QVERIFY(file.diagnostics.empty());
        QCOMPARE(file.sheets.at(0).find(u"v")->value, expected);
    }

    void takesIdsFromFileNamesAndFoldsThem()
    {
        QCOMPARE(parseSheets(u"town/Old Mill.OI"_s, u"x: 1").sheets.at(0).id, "old-mill");
        QCOMPARE(parseSheets(u"a.oi"_s, u"ID: CAFE\u0301").sheets.at(0).id, u"caf\u00e9"_s);
    }

    void reportsFaultsAtTheirLinesAndKeepsTheRest()
    {
        const SheetFile file = parseSheets(u"a.oi"_s, u"A title\nid: a\nv: 1\nv: 2\nid: b c\nid: d\n");
        QCOMPARE(file.sheets.size(), 2U);
        QCOMPARE(file.sheets[0].find(u"v")->value, "2");
        QList<int> lines;
        for (const Diagnostic& diagnostic : file.diagnostics)
            lines.append(diagnostic.severity == Severity::Error ? -diagnostic.where.line
                                                                : diagnostic.where.line);
        QCOMPARE(lines, (QList{1, 4, -5}));
    }

    void changesOnlyTheLinesThatItMust()
    {
        const QString text = u"# note\r\nid: a\r\nName:Old\r\n\r\n# next\r\nid: b\r\nx: 1"_s;
        QCOMPARE(withProperty(text, 0, u"name"_s, u"New"_s), QString(text).replace("Old", "New"));
        QCOMPARE(withProperty(text, 0, u"name"_s, u"Old"_s), text);
        QCOMPARE(withProperty(text, 0, u"y"_s, u"2"_s), QString(text).replace("Old\r\n", "Old\r\ny: 2\r\n"));
        QCOMPARE(withoutProperty(text, 0, u"name"_s), QString(text).remove("Name:Old\r\n"));
        QCOMPARE(withProperty(u"id: s name: Sword x: 3 y: 5\n"_s, 0, u"x"_s, u"4"_s),
                 "id: s name: Sword x: 4 y: 5\n");
    }

    void readsBackWhateverWasSet()
    {
        const QStringList starts{u"id: a\nv: 1\nid: b\nw: 2\n"_s, u"id: a v: 1 w: 2\r\nid: b"_s,
                                 u"v: 1\n\tmore\n# c\nid: a\nid: b"_s};
        const QStringList values{u""_s,
                                 u"x"_s,
                                 u"a: b"_s,
                                 u"one\ntwo"_s,
                                 u"one\n\ntwo\n    three"_s,
                                 u"# not a comment"_s,
                                 u"id: c\nid: d"_s};
        QRandomGenerator random(1);
        for (QString text : starts) {
            for (int round = 0; round < 200; ++round) {
                const int sheet = random.bounded(2);
                const QString name(QChar(u'u' + random.bounded(3)));
                const QString& value = values[random.bounded(static_cast<int>(values.size()))];
                text = round % 5 == 0 ? withoutProperty(text, sheet, name)
                                      : withProperty(text, sheet, name, value);
                const SheetFile file = parseSheets(u"a.oi"_s, text);
                QVERIFY2(file.sheets.size() == 2 && file.diagnostics.empty(), qPrintable(text));
                const Property* property = file.sheets[sheet].find(name);
                QVERIFY2(round % 5 == 0 ? !property : property && property->value == value, qPrintable(text));
            }
        }
    }

    void keepsAFilesEncoding()
    {
        for (const QByteArray& bytes : {QByteArray("a: \xc3\xa9\r\n"),
                                        QByteArray("\xef\xbb\xbf"
                                                   "a: 1"),
                                        QByteArray("\xff\xfe"
                                                   "a\0:\0",
                                                   6)}) {
            const auto file = decodeText(bytes);
            QVERIFY(file && file->text.startsWith(u"a:"));
            QCOMPARE(encodeText(*file), bytes);
        }
        QCOMPARE(decodeText("a: 1\nb: caf\xe9\n").failure().line, 2);
    }
};

WS_TEST(SheetTest)

} // namespace ws::test

#include "sheet_test.moc"
