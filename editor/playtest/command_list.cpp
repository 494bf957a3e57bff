#include "editor/playtest/command_list.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace ws {

QWidget* makeCommandList(PlayTest& test, Recorder& recorder)
{
    auto* list = new QTreeWidget;
    list->setObjectName(u"commands"_s);
    list->setAccessibleName(Tr::tr("Commands"));
    list->setHeaderLabels({Tr::tr("Time"), Tr::tr("Command"), Tr::tr("Changed")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->header()->resizeSection(0, list->fontMetrics().averageCharWidth() * 8);
    list->header()->resizeSection(1, list->fontMetrics().averageCharWidth() * 26);
    auto* rewind = new QPushButton(icon(u"skip-backward"_s), Tr::tr("Rewind to Before It"));
    auto* save = new QPushButton(Tr::tr("Save as Walkthrough…"));
    save->setToolTip(Tr::tr("For a play-test from the start"));

    const auto enable = [=, &test, &recorder] {
        rewind->setEnabled(test.isRunning() && !list->selectedItems().isEmpty());
        save->setEnabled(recorder.canSave());
    };
    enable();
    QObject::connect(&test, &PlayTest::runningChanged, list, enable);
    QObject::connect(list, &QTreeWidget::itemSelectionChanged, rewind, enable);
    QObject::connect(&test, &PlayTest::commandsChanged, list, [=, &test](int kept) {
        while (list->topLevelItemCount() > kept)
            delete list->topLevelItem(list->topLevelItemCount() - 1);
        for (const link::Played& played : test.commands().mid(kept)) {
            const QString what =
                played.line.isEmpty()
                    ? Tr::tr("(walk to %1)").arg(writePoint(played.end.tile.value_or(QPoint())))
                    : played.line;
            new QTreeWidgetItem(
                list, {writeTime(int(played.minute % minutesPerDay)), what, played.effects.join(u", "_s)});
        }
        list->scrollToBottom();
        enable();
    });
    QObject::connect(rewind, &QPushButton::clicked, list, [list, &test] {
        test.send(link::Rewind{list->indexOfTopLevelItem(list->currentItem())});
        list->clearSelection();
    });
    QObject::connect(save, &QPushButton::clicked, &recorder, &Recorder::save);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(rewind);
    buttons->addWidget(save);
    buttons->addStretch();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 2);
    column->addWidget(list);
    column->addLayout(buttons);
    return page;
}

} // namespace ws
