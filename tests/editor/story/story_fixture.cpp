#include "tests/editor/story/story_fixture.h"

#include "editor/app/command_menus.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace ws::test {
namespace {

constexpr int longestWait = 30'000;

void answerInTurn(const std::function<void()>& deed, const QList<Answer>& answers)
{
    if (answers.isEmpty())
        return deed();
    const NextDialog next(
        [&](QWidget& dialog) { answerInTurn([&] { answers.front()(dialog); }, answers.mid(1)); });
    deed();
    if (!QTest::qWaitFor([&] { return next.wasAnswered(); }, longestWait))
        qFatal("No dialog or menu has opened.");
}

} // namespace

Answer picking(const QStringList& entries)
{
    return [entries](QWidget& first) {
        QWidget* menu = &first;
        for (const QString& entry : entries.first(entries.size() - 1)) {
            clickButton(*menu, entry);
            if (!QTest::qWaitFor([menu] { return QApplication::activePopupWidget() != menu; }, longestWait))
                qFatal("\"%s\" has no submenu.", qPrintable(entry));
            menu = QApplication::activePopupWidget();
        }
        clickButton(*menu, entries.back());
    };
}

Answer choosingEvent(const QString& title, const QList<std::pair<QString, QString>>& fields)
{
    return [title, fields](QWidget& dialog) {
        auto* events = dialog.findChild<QListWidget*>(u"events"_s);
        const qsizetype row = rowsOf(*events).indexOf(title);
        if (row < 0)
            qFatal("There is no event \"%s\".", qPrintable(title));
        clickItem(*events, events->model()->index(static_cast<int>(row), 0));
        filling(fields)(dialog);
    };
}

QStringList rowsOf(const QListWidget& list)
{
    QStringList rows;
    for (int row = 0; row < list.count(); ++row)
        rows << list.item(row)->text();
    return rows;
}

void StoryFixture::answering(const std::function<void()>& deed, const QList<Answer>& answers)
{
    answerInTurn(deed, answers);
    closeSuggestions();
    activate();
    QApplication::processEvents();
}

void StoryFixture::click(const QString& button, const QList<Answer>& answers)
{
    answering([&] { clickButton(window(), button); }, answers);
}

rooms::RoomCanvas& StoryFixture::rooms()
{
    if (!find<rooms::RoomCanvas>())
        press(Qt::CTRL | Qt::Key_R);
    QApplication::processEvents();
    return *find<rooms::RoomCanvas>();
}

QPoint StoryFixture::pointOf(const Id& room, QPoint step)
{
    return rooms().toWidget(rooms::portOf(rooms().diagram().box(room), step));
}

void StoryFixture::clickRoom(const Id& room)
{
    QTest::mouseClick(&rooms(), Qt::LeftButton, {}, pointOf(room));
}

void StoryFixture::drawExit(const Id& from, QPoint step, const Id& to, const Answer& answer)
{
    const QPoint beyond = rooms().toWidget(rooms().diagram().box(from).center() + rooms::inPixels(step));
    answering([&] { dragAcross(&rooms(), pointOf(from, step), to.isEmpty() ? beyond : pointOf(to)); },
              {answer});
}

void StoryFixture::useMenuAt(QPoint point, const QList<Answer>& answers)
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, rooms().mapToGlobal(point));
    answering([&] { QApplication::sendEvent(&rooms(), &event); }, answers);
}

void StoryFixture::openRules(const Id& id)
{
    navigator().select({id});
    click(u"Rules and Dialogue"_s);
}

void StoryFixture::clickStep(int row)
{
    clickItem(stepList(), stepList().model()->index(row < 0 ? stepList().count() + row : row, 0));
    QApplication::processEvents();
}

void StoryFixture::addStep(int row, const QStringList& entries)
{
    answering([&] { clickStep(row); }, {picking(entries)});
}

void StoryFixture::fillBlank(int number, const QString& text)
{
    // A condition is a blank that has blanks of its own.
    const QString name = u"blank-%1"_s.arg(number);
    auto* blank = find<QWidget>(name);
    for (QWidget* inner : blank->findChildren<QWidget*>(name))
        blank = inner->isVisible() ? inner : blank;
    typeInto(blank, text);
    QApplication::processEvents();
}

} // namespace ws::test
