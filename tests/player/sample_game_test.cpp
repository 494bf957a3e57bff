#include "core/sim/naming.h"
#include "core/sim/routes.h"
#include "core/sim/scope.h"
#include "tests/player/player_fixture.h"
#include "tests/support/test_case.h"

#include <QApplication>
#include <QMenu>
#include <QTreeWidget>
#include <algorithm>

namespace ws::test {

/// The whole sample, played in the window at a walking pace, and so only when asked for.
class SampleGameTest : public QObject {
    Q_OBJECT

    /// A thing's id and the start of an entry in its menu; or `exit` or `choice` and the start of that line.
    static QStringList story()
    {
        return u"ollerton:Enter|mayor:Talk|choice:Goodbye|sword:Take|shop:Enter|pym:Talk|choice:A kipper|"
               "exit:Out|exit:South –|quay:Enter|rope:Untie|cottage:Enter|admiral:Talk|choice:Offer|"
               "sea-chest:Open|spanner:Take|exit:Out|exit:North|ollerton:Enter|well:Tie the rope|well:Climb|"
               "purse:Take|exit:East|letter:Take|exit:West|exit:Up|rope:Untie|shop:Enter|pym:Talk|"
               "choice:The brass lamp|exit:Out|bench:Sit|choice:Doze until evening|inn:Enter|"
               "hob:Talk|choice:Is this|exit:Out|exit:South –|lamp:Switch "
               "on|brambles:Cut|mine:Enter|block:Push|"
               "block:Push|block:Push|clapper:Unbolt|exit:Out|ollerton:Enter|tower-door:Unlock|"
               "tower-door:Enter|ladder:Enter|bell:Bolt the clapper|bell:Tie the rope|bell:Ring"_s.split(
                   u'|');
    }

    const State& state() { return m_player->session().state(); }
    PlayScreen& screen() { return m_player->window().play(); }
    bool isOnAMap() { return playerSpot(state()).tile.has_value(); }

    void readOn()
    {
        if (m_usesKeys)
            m_player->press(isOnAMap() ? Qt::Key_Space : Qt::Key_Return);
        else
            QTest::mouseClick(screen().findChild<DialogueBox*>(), Qt::LeftButton, {}, {12, 12});
        QTest::qWait(20);
    }

    void toggleThings()
    {
        if (m_usesKeys)
            m_player->press(Qt::Key_I);
        else
            m_player->click(u"Things"_s);
    }

    void arriveAndRead()
    {
        const Game& game = m_player->session().game();
        QVERIFY(QTest::qWaitFor(
            [&] { return !screen().pilot().destination() || !screen().ticker().isRunning(); }, 120'000));
        if (isOnAMap() && !m_player->things().isEmpty())
            toggleThings();
        const auto isReading = [&] {
            const QStringList menu = game.menu();
            return menu.isEmpty() ? !screen().ticker().isRunning() && !game.hasEnded()
                                  : !m_player->textOf(u"dialogue"_s).contains(menu.first());
        };
        for (int page = 0; page < 100 && isReading(); ++page)
            readOn();
    }

    void stepAlong(const QList<QPoint>& path)
    {
        const QPoint from = *playerSpot(state()).tile;
        const QPoint step = path.first() - from;
        if (m_usesKeys) {
            m_player->press(step.x() == 0 ? (step.y() < 0 ? Qt::Key_Up : Qt::Key_Down)
                                          : (step.x() < 0 ? Qt::Key_Left : Qt::Key_Right));
        } else {
            const auto ground = std::ranges::find_if(path, [&](QPoint tile) {
                return m_player->map().thingAt(m_player->map().areaOf(tile).center()).isEmpty();
            });
            m_player->clickTile(ground == path.end() ? path.last() : *ground);
        }
        // Someone may have stepped in the way, and then there is another path.
        std::ignore = QTest::qWaitFor([&] { return playerSpot(state()).tile != from; }, 1000);
        arriveAndRead();
    }

    void walkUpTo(const Id& thing)
    {
        for (int steps = 0; steps < 100 && !isHeld(state(), thing); ++steps) {
            const Path path = pathToThing(state(), thing);
            if (!path)
                QTest::qWait(stepMilliseconds);
            else if (path->size() < 3)
                return;
            else
                stepAlong(*path);
        }
    }

    /// Moves down a list by keys until `current` starts with the text, or clicks that line.
    void pick(const QString& text, const std::function<QString()>& current)
    {
        if (!m_usesKeys) {
            QVERIFY2(m_player->click(text), qPrintable(text));
            return;
        }
        for (int line = 0; line < 40 && !current().startsWith(text); ++line)
            m_player->press(Qt::Key_Down);
        QVERIFY2(current().startsWith(text), qPrintable(text));
        m_player->press(Qt::Key_Return);
    }

    void pickFromThings(const QString& text)
    {
        const auto* list = screen().findChild<QTreeWidget*>();
        if (isOnAMap())
            toggleThings();
        else if (m_usesKeys && !list->hasFocus())
            m_player->press(Qt::Key_Tab);
        pick(text, [list] { return list->currentItem()->text(0); });
        QCoreApplication::processEvents();
    }

    void play(const QString& subject, const QString& entry)
    {
        if (state().exists(subject))
            walkUpTo(subject);
        QStringList done;
        const QObject meanwhile;
        connect(&m_player->session(), &Session::commandStarting, &meanwhile,
                [&done](const QString& /*line*/, const Action& action) {
                    if (action.verb != u"step")
                        done.append(action.verb);
                });
        const Id start = here(state());
        if (subject == u"choice") {
            pick(entry, [this] { return m_player->keyTarget()->accessibleName(); });
        } else if (subject == u"exit") {
            pickFromThings(entry);
        } else {
            pickFromThings(capitalised(shownName(state(), subject)));
            const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            pick(entry, [menu] { return menu->activeAction()->text(); });
            m_player->window().activateWindow();
        }
        QTRY_VERIFY_WITH_TIMEOUT(!done.isEmpty() || here(state()) != start, 60'000);
        arriveAndRead();
    }

    std::optional<PlayerFixture> m_player;
    bool m_usesKeys = false;

private slots:
    void isWon_data()
    {
        QTest::addColumn<bool>("usesKeys");
        QTest::newRow("by keys alone") << true;
        QTest::newRow("by mouse alone") << false;
    }

    void isWon()
    {
        if (!qEnvironmentVariableIsSet("WORLDSHEET_SLOW_TESTS"))
            QSKIP("This takes minutes. Set WORLDSHEET_SLOW_TESTS to run it.");
        QFETCH(const bool, usesKeys);
        m_usesKeys = usesKeys;
        const TempFolder sample;
        sample.copyFrom(sourcePath(u"sample-world"_s));
        m_player.emplace(sample.contents());
        arriveAndRead();
        for (const QString& step : story()) {
            play(step.section(u':', 0, 0), step.section(u':', 1));
            if (QTest::currentTestFailed())
                QFAIL(qPrintable(
                    u"%1, at %2: %3"_s.arg(step, m_player->where(), m_player->transcript().right(400))));
        }
        QCOMPARE(m_player->value(gameId, u"ended"_s), u"won");
    }

    void cleanup() { m_player.reset(); }
};

WS_TEST(SampleGameTest)

} // namespace ws::test

#include "sample_game_test.moc"
