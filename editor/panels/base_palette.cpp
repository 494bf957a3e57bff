#include "editor/panels/base_palette.h"

#include "editor/edits/objects.h"
#include "editor/panels/placing.h"
#include "editor/pickers/object_actions.h"

#include <QDrag>
#include <QMimeData>
#include <algorithm>

namespace ws {

QList<SearchDialog::Entry> basesOnOffer(Workbench& workbench)
{
    constexpr qsizetype mostOffered = 300;
    const Definition& definition = workbench.document().definition();
    QList<SearchDialog::Entry> entries;
    for (const BaseInfo& base : definition.bases()) {
        if (isPlace(base.kind) || (isThing(base.kind) && base.kind != Kind::Player))
            entries.append(
                {base.name, base.name, base.help(), [kind = base.kind] { return kindIcon(kind); }});
    }
    for (auto id = definition.offStage().begin();
         id != definition.offStage().end() && entries.size() < mostOffered; ++id) {
        if (isTemplate(definition, *id)) {
            entries.append({*id, displayName(definition, *id),
                            Tr::tr("Your template %1 (%2)").arg(*id, definition.base(*id)),
                            [&workbench, id = *id] { return objectIcon(workbench, id); }});
        }
    }
    return entries;
}

BasePalette::BasePalette(Workbench& workbench) : m_workbench(workbench)
{
    setObjectName(u"palette"_s);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize({32, 32});
    setGridSize({fontMetrics().horizontalAdvance(u"street lamp"_s) + 14, 44 + fontMetrics().height()});
    setDragEnabled(true);
    setAcceptDrops(false);

    connect(this, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        const QString base = m_bases.at(row(item));
        if (base == u"map")
            m_workbench.showStatus(tr("Drop a map on another map, or choose Map > New Map."));
        else
            addObjectAt(m_workbench, base, placementBySelection(m_workbench));
    });
    m_refill.setSingleShot(true);
    connect(&m_refill, &QTimer::timeout, this, &BasePalette::refill);
    connect(&workbench.document(), &Document::changed, this, [this](const DocumentChange& change) {
        const auto concernsPalette = [this](const Id& id) {
            return m_workbench.document().definition().offStage().contains(id) || m_bases.contains(id);
        };
        const bool isPicture = change.objects.isEmpty() && !hasExtension(change.paths.first(), u".csv");
        if (isPicture || std::any_of(change.objects.begin(), change.objects.end(), concernsPalette))
            m_refill.start(isPicture ? 300 : 0);
    });
}

void BasePalette::showEvent(QShowEvent* event)
{
    if (count() == 0)
        refill();
    QListWidget::showEvent(event);
}

void BasePalette::refill()
{
    clear();
    m_bases.clear();
    for (const SearchDialog::Entry& entry : basesOnOffer(m_workbench)) {
        m_bases.append(entry.key);
        auto* item = new QListWidgetItem(entry.icon(), entry.text, this);
        item->setSizeHint(gridSize() - QSize(2, 2));
        item->setToolTip(plainToolTip(
            tr("%1: %2\nDrag it onto a map, a room or the tree.").arg(entry.text, entry.detail)));
    }
}

void BasePalette::startDrag(Qt::DropActions /*actions*/)
{
    if (!currentItem())
        return;
    auto* data = new QMimeData;
    data->setData(baseMimeType, m_bases.at(currentRow()).toUtf8());
    auto* drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(currentItem()->icon().pixmap(32));
    drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::CopyAction);
}

} // namespace ws
