#include "tests/editor/play/play_fixture.h"

#include <QTest>

namespace ws::test {

void PlayFixture::play(const QStringList& commands)
{
    emit navigator().playRequested({.commands = commands});
    WS_SOON(test().state() && test().commands().size() == commands.size());
}

QString PlayFixture::inPlay(const Id& id, const QString& name)
{
    const State* state = test().state();
    return state ? state->get(id, name) : QString();
}

QTreeWidgetItem* PlayFixture::row(const QString& list, const QString& text, int column)
{
    for (QTreeWidgetItemIterator item(window().findChild<QTreeWidget*>(list)); *item; ++item) {
        if ((*item)->text(column).trimmed().startsWith(text))
            return *item;
    }
    return nullptr;
}

void clickCell(QTreeWidgetItem* row, int column)
{
    QVERIFY(row);
    QTreeWidget* list = row->treeWidget();
    list->scrollToItem(row);
    // At its left, where a check box is.
    const QPoint at(list->columnViewportPosition(column) + 10, list->visualItemRect(row).center().y());
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, at);
}

} // namespace ws::test
