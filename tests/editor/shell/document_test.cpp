#include "tests/editor/shell/shell_fixture.h"

#include <QDir>
#include <QRandomGenerator>

namespace ws::test {

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void aChangedValueIsOneLineOfOneFile()
    {
        const TempFolder folder(houseFiles());
        const auto document = documentIn(folder);
        QFile untouched(folder.path(u"chest.oi"_s));
        const QDateTime longAgo({2001, 2, 3}, {4, 5});
        QVERIFY(untouched.open(QIODevice::ReadWrite));
        QVERIFY(untouched.setFileTime(longAgo, QFile::FileModificationTime));

        ws::test::setProperty(*document, u"apple"_s, u"name"_s, u"green apple"_s);
        QCOMPARE(document->unsavedPaths(), {u"apple.oi"_s});
        QCOMPARE(folder.contents(), houseFiles());
        QVERIFY(document->save());
        Files expected = houseFiles();
        expected[u"apple.oi"_s].replace("red", "green");
        QCOMPARE(folder.contents(), expected);
        QCOMPARE(QFileInfo(untouched.fileName()).lastModified(), longAgo);
        QVERIFY(!document->isModified());

        document->undoStack().undo();
        QVERIFY(document->isModified());
        QVERIFY(document->save());
        QCOMPARE(folder.contents(), houseFiles());
    }

    void aFileKeepsItsEncoding()
    {
        const auto utf16 = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        };
        const TempFolder folder({{u"café.oi"_s, utf16(u"name: Café\r\nbase: room\r\n"_s)}});
        const auto document = documentIn(folder);
        ws::test::setProperty(*document, u"café"_s, u"name"_s, u"Čajovna"_s);
        QVERIFY(document->save());
        QCOMPARE(folder.read(u"café.oi"_s), utf16(u"name: Čajovna\r\nbase: room\r\n"_s));
    }

    void aValueIsSetWhereItCounts()
    {
        Files files = houseFiles();
        files.insert(u"more.oi"_s, "patch: apple\nname: patched apple\n");
        files.remove(u"game.oi"_s);
        const TempFolder folder(files);
        const auto document = documentIn(folder);
        ws::test::setProperty(*document, u"apple"_s, u"name"_s, u"pear"_s);
        ws::test::setProperty(*document, u"penny"_s, u"description"_s, u"Bent."_s);
        ws::test::setProperty(*document, gameId, u"author"_s, u"Ann"_s);

        files[u"more.oi"_s] = "patch: apple\nname: pear\n";
        files[u"money.oi"_s] += "description: Bent.\n";
        files[u"game.oi"_s] = "id: game\nbase: game\nauthor: Ann\n";
        QCOMPARE(filesOf(*document), files);
    }

    void anEditThatIsNotCommittedLeavesNoTrace()
    {
        const TempFolder folder(houseFiles());
        const auto document = documentIn(folder);
        {
            Edit edit(*document, u"Try"_s);
            edit.removeObjects({u"apple"_s});
            edit.addObject(u"things"_s, u"pear"_s, {});
            QVERIFY(document->definition().contains(u"pear"_s));
        }
        QCOMPARE(filesOf(*document), houseFiles());
        QVERIFY(!document->isModified());
        QCOMPARE(document->undoStack().count(), 0);
    }

    void aNewFileNeverTakesAnothersName()
    {
        const TempFolder folder({{u"Pear.OI"_s, "id: other\nwas: plum\n"}});
        const auto document = documentIn(folder);
        Edit edit(*document, u"Add"_s);
        QCOMPARE(edit.addObject({}, u"pear"_s, {}), u"pear");
        QCOMPARE(edit.addObject({}, u"plum"_s, {}), u"plum-2");
        QCOMPARE(edit.addObject({}, u"self"_s, {}), u"self-2");
        QCOMPARE(document->unsavedPaths(), u"pear-2.oi plum-2.oi self-2.oi"_s.split(u' '));
    }

    void everyStepOfAHistoryComesBack()
    {
        const TempFolder folder(houseFiles());
        const auto document = documentIn(folder);
        QRandomGenerator dice(7);
        QList<Files> history{houseFiles()};
        while (history.size() < 80) {
            const QStringList ids = document->definition().ids();
            const Id& id = ids[dice.bounded(ids.size())];
            Edit edit(*document, u"Step"_s);
            if (const int kind = dice.bounded(8); kind == 0)
                edit.removeObjects({id});
            else if (kind < 3)
                edit.addObject(u"deep/down"_s, id, {{u"location"_s, id}});
            else
                edit.setProperty(id, u"note"_s, u"line\n  %1"_s.arg(dice.generate()));
            edit.commit();
            if (document->undoStack().index() == history.size())
                history.append(filesOf(*document));
            if (dice.bounded(10) == 0)
                QVERIFY(document->save());
        }
        for (int jump = 0; jump < 30; ++jump) {
            const int step = jump == 29 ? 0 : dice.bounded(80);
            document->undoStack().setIndex(step);
            QCOMPARE(filesOf(*document), history[step]);
            QCOMPARE(document->definition().ids(), worldOf(history[step])->definition().ids());
        }
        QVERIFY(document->save());
        QCOMPARE(folder.contents(), houseFiles());
        QVERIFY(!QDir(folder.path(u"deep"_s)).exists());
    }

    void savingSparesWhatAnotherProgramWrote()
    {
        const TempFolder folder(houseFiles());
        const auto document = documentIn(folder);
        ws::test::setProperty(*document, u"apple"_s, u"name"_s, u"mine"_s);
        folder.write(u"apple.oi"_s, "name: theirs\n");
        QVERIFY(document->save().error().contains(u"apple.oi: Another program"));
        QCOMPARE(folder.read(u"apple.oi"_s), "name: theirs\n");
        QCOMPARE(document->definition().value(u"apple"_s, u"name"), u"mine");
    }

    void nothingIsRemovedUnlessAllElseWasWritten()
    {
        const TempFolder folder(houseFiles());
        const auto document = documentIn(folder);
        Edit edit(*document, u"Move"_s);
        edit.removeFile(u"apple.oi"_s);
        edit.setBytes(u"fruit/apple.oi"_s, houseFiles().value(u"apple.oi"_s));
        edit.commit();
        folder.write(u"fruit"_s, "A file, where the folder should go.");
        QVERIFY(!document->save());
        QVERIFY(QFile::exists(folder.path(u"apple.oi"_s)));

        QVERIFY(QFile::remove(folder.path(u"fruit"_s)));
        QVERIFY(document->save());
        QCOMPARE(folder.contents(), filesOf(*document));
    }

    void savingStaysInsideTheFolder()
    {
        const TempFolder folder(houseFiles());
        const TempFolder elsewhere;
        QVERIFY(QFile::link(elsewhere.path(), folder.path(u"things"_s)));
        const auto document = documentIn(folder);
        Edit edit(*document, u"Add"_s);
        edit.addObject(u"things"_s, u"pear"_s, {});
        edit.commit();
        QVERIFY(!document->save());
        QCOMPARE(elsewhere.contents(), Files());
    }

    void whatIsNoWorldIsRefused()
    {
        const TempFolder folder({{u"game.oi"_s, "base: game\nformat: 99\n"}});
        QVERIFY(Document::open(folder.path()).error().contains(u"99"));
        QVERIFY(Document::open(folder.path(u"absent"_s)).error().contains(u"no folder"));
        QVERIFY(Document::open(folder.path(u"game.oi"_s)).error().contains(u"is a file"));
    }
};
WS_TEST(DocumentTest)

} // namespace ws::test

#include "document_test.moc"
