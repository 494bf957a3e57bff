#include "tests/support/playing.h"
#include "tests/support/test_case.h"

namespace ws::test {

class SaveTest : public QObject {
    Q_OBJECT

    static constexpr const char* house = "id: hall\nbase: room\n"
                                         "id: coin\nlocation: hall\n"
                                         "id: box\nbase: container\nlocation: hall\nopenable: yes\nopen: no\n"
                                         "after.put: set game.last self\non.push: choice Yes\n";

    /// A save made after these commands, laid on the edited sheets.
    static State after(const char* commands, const QByteArray& edited)
    {
        Playing play(house);
        play.type(commands);
        const auto world = worldOf(edited.constData());
        return State(world, fitSave(world, *decodeSave({}, play.saved()))->overlay);
    }

private slots:
    void holdsOnlyWhatChanged()
    {
        Playing play(house);
        play.type("open box; close box; take coin");
        const SaveData save = *decodeSave({}, play.saved());
        QCOMPARE(save.keys(), (QStringList{"coin", "game", "hall", "player"}));
        QCOMPARE(save["coin"], (QMap<QString, QString>{{"location", "player"}, {"relation", "carried"}}));
    }

    void keepsAnyText()
    {
        SaveData save;
        for (const QString& text :
             {u" a "_s, u"a\n  b\n"_s, u"id: b"_s, u"100%41"_s, u"\r\0\ufeff"_s, u"# End of save"_s, u""_s})
            save[u"coin~1"_s].insert(u"v: "_s + text.toLower(), text);
        QCOMPARE(*decodeSave({}, encodeSave(save)), save);
    }

    void refusesWhatIsDamagedNewerOrAnothers()
    {
        const QByteArray whole = Playing(house).saved();
        for (qsizetype size = 0; size < whole.size() - 1; ++size)
            QVERIFY2(!decodeSave({}, whole.first(size)), whole.first(size).constData());
        QVERIFY(decodeSave(u"game.si"_s, "id: game\nnonsense").error().startsWith("game.si:2: error"));
        QVERIFY(
            decodeSave({}, QByteArray(whole).replace("format: 1", "format: 2")).error().contains("newer"));
        QVERIFY(
            !fitSave(worldOf("id: game\nuuid: b"), *decodeSave({}, Playing("id: game\nuuid: a").saved())));
    }

    void showsTheAuthorsChangesButKeepsThePlayers()
    {
        const State state =
            after("open box; take coin", QByteArray(house).replace("open: no", "open: no\nname: crate") +
                                             "id: pear\nlocation: hall");
        QCOMPARE(state.get(u"box"_s, u"name"), "crate");
        QCOMPARE(state.get(u"box"_s, u"open"), "yes");
        QCOMPARE(state.location(u"pear"_s), "hall");
    }

    void followsRenames()
    {
        const State state =
            after("open box; put coin in box", QByteArray(house).replace("id: box", "id: crate\nwas: box"));
        QCOMPARE(state.get(u"crate"_s, u"open"), "yes");
        QCOMPARE(state.location(u"coin"_s), "crate");
        QCOMPARE(state.get(gameId, u"last"), "crate");
    }

    void isWholeAgainWhenASheetComesBack()
    {
        Playing play(house);
        play.type("open box; put coin in box");
        const auto world = worldOf(QByteArray(house).replace("id: box", "id: other").constData());
        const FittedSave fitted = *fitSave(world, *decodeSave({}, play.saved()));
        QCOMPARE(State(world, fitted.overlay).location(u"coin"_s), "hall");
        QCOMPARE(fitted.notes.size(), 2);
        QCOMPARE(encodeSave(saveDataOf(*world, fitted.overlay, fitted)), play.saved());
    }

    void dropsThePlacementThatClosesALoop()
    {
        const State state =
            after("open box; put coin in box", QByteArray(house) + "patch: box\nlocation: coin");
        QCOMPARE(state.location(u"coin"_s), "hall");
        QCOMPARE(state.location(u"box"_s), "coin");
    }

    void closesAMenuWhoseRuleWasRewritten()
    {
        QVERIFY(!after("push box", house).get(gameId, u"ws.choice.1").isEmpty());
        QVERIFY(after("push box", QByteArray(house).replace("choice Yes", "choice No"))
                    .get(gameId, u"ws.choice.1")
                    .isEmpty());
    }

    void movesThePlayerOutOfANewWall()
    {
        const QByteArray sheets = "id: land\nbase: map\nmap: land.csv\ntiles: ground\nentry: 0 0\n";
        Playing play(worldWithMaps(sheets, {{u"land"_s, {"....."}}}));
        play.type("step east 2");
        const auto walled = worldWithMaps(sheets, {{u"land"_s, {".##.."}}});
        QCOMPARE(
            State(walled, fitSave(walled, *decodeSave({}, play.saved()))->overlay).get(u"player"_s, u"x"),
            "3");
    }
};

WS_TEST(SaveTest)

} // namespace ws::test

#include "save_test.moc"
