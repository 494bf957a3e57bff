#include "editor/views/source/completion.h"
#include "editor/views/source/source_edit.h"
#include "editor/workbench/colors.h"
#include "tests/editor/shell/shell_fixture.h"

#include <QTextBlock>

namespace ws::test {

class SourceTest : public QObject {
    Q_OBJECT

    static SourceEdit& openAtEnd(ShellFixture& editor, const Id& id)
    {
        editor.select(id);
        editor.press(Qt::CTRL | Qt::Key_U);
        editor.press(QKeySequence::MoveToEndOfDocument);
        return *editor.find<SourceEdit>();
    }

private slots:
    void textAndFormShareOneHistory()
    {
        ShellFixture editor;
        SourceEdit& source = openAtEnd(editor, u"apple"_s);
        QTest::keyClicks(&source, u"text: Eat me."_s);
        QTest::keyClick(&source, Qt::Key_Return);
        QCOMPARE(editor.field(u"text"_s)->value(), u"Eat me.");
        editor.fill(u"name"_s, u"pear"_s);
        QCOMPARE(source.text(), u"# Keep me.\nid: apple\nname:   pear\nlocation: hall\ntext: Eat me.\n");
        QCOMPARE(editor.text(u"apple.oi"_s), source.text().replace(u'\n', u"\r\n"_s));

        source.setFocus();
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.field(u"name"_s)->value(), u"red apple");
        while (editor.steps() > 0)
            editor.document().undoStack().undo();
        QCOMPARE(filesOf(editor.document()), houseFiles());
        QVERIFY(!source.text().contains(u"Eat"));
    }

    void completionSuitsThePlace_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("words");
        QTest::newRow("name") << "loca" << "location";
        QTest::newRow("event") << "on.ta" << "on.take on.talk";
        QTest::newRow("object") << "key: pe" << "penny";
        QTest::newRow("flag") << "open: y" << "yes";
        QTest::newRow("action") << "on.use:\n    spa" << "spawn";
        QTest::newRow("property") << "on.use: set chest.loc" << "chest.location chest.locked";
        QTest::newRow("prose") << "on.use: say The pe" << "";
        QTest::newRow("braces") << "text: The {pe" << "penny";
    }

    void completionSuitsThePlace()
    {
        QFETCH(QString, typed);
        QFETCH(QString, words);
        ShellFixture editor;
        SourceEdit& source = openAtEnd(editor, u"chest"_s);
        QCoreApplication::processEvents();
        source.insertPlainText(typed);
        const World& world = *editor.document().world();
        QCOMPARE(completionsAt(world, Language::Sheets, source.textCursor()).words.join(u' '), words);
    }

    void tabTakesACompletion()
    {
        ShellFixture editor;
        SourceEdit& source = openAtEnd(editor, u"chest"_s);
        for (const QString& start : {u"too"_s, u"app"_s}) {
            QTest::keyClicks(&source, start);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        }
        QCOMPARE(editor.value(u"chest"_s, u"tool"_s), u"apple");
    }

    void problemsShowBesideTheirLines()
    {
        ShellFixture editor;
        SourceEdit& source = openAtEnd(editor, u"chest"_s);
        QTest::keyClicks(&source, u"tool: appel"_s);
        QCOMPARE(editor.problems().size(), 1);
        QCOMPARE(source.problems().keys(), {6});
        QVERIFY(source.problems().value(6).contains(u"did you mean \"apple\""));
    }

    void rulesAreHighlighted()
    {
        ShellFixture editor;
        const SourceEdit& source = openAtEnd(editor, u"miller"_s);
        const auto firstColor = [&](int line) {
            const QTextBlock block = source.document()->findBlockByNumber(line - 1);
            return block.layout()->formats().value(0).format.foreground().color();
        };
        QTRY_COMPARE(firstColor(6), toneColor(source.palette(), Tone::Muted));
        QCOMPARE(firstColor(7), toneColor(source.palette(), Tone::Keyword));
    }

    void aFileThatIsNotTextIsLeftAlone()
    {
        Files files = houseFiles();
        files.insert(u"old.oi"_s, "name: caf\xe9\n");
        ShellFixture editor(files);
        editor.choose(Qt::CTRL | Qt::SHIFT | Qt::Key_O, u"old"_s);
        QTest::keyClicks(editor.find<SourceEdit>(), u"x"_s);
        QVERIFY(!editor.document().isModified());
        QCOMPARE(editor.problems().size(), 1);
    }
};
WS_TEST(SourceTest)

} // namespace ws::test

#include "source_test.moc"
