#include "editor/pickers/reference_field.h"

#include "editor/pickers/object_actions.h"
#include "editor/pickers/tile_picking.h"
#include "editor/workbench/workbench.h"

#include <QAction>
#include <QLineEdit>
#include <QTimer>

namespace ws {
namespace {

Id objectNamedBy(const Definition& definition, const QString& value)
{
    return definition.currentId(fold(value.section(u' ', 0, 0)));
}

} // namespace

ReferenceField::ReferenceField(Workbench& workbench, const ObjectFilter& filter,
                               const QStringList& extraWords, QWidget* parent)
    : LineField(parent)
{
    const Definition& definition = workbench.document().definition();
    setSuggestions([this, &definition, filter, extraWords](const QString& typed) {
        if (!m_search || m_search->typed() != typed)
            m_search.emplace(definition, typed, filter, 100);
        const bool goesOn = m_search->step();
        QStringList offered = suggestionsFrom(extraWords)(typed) + m_search->found();
        offered.removeDuplicates();
        if (goesOn)
            QTimer::singleShot(0, this, [this] { suggestAgain(); });
        else
            m_search.reset();
        return offered;
    });

    QAction* jump = addButton(icon(u"box-arrow-up-right"_s), tr("Go to it"), [this, &workbench, &definition] {
        revealObject(workbench, objectNamedBy(definition, value()));
    });
    jump->setVisible(false);
    connect(lineEdit(), &QLineEdit::textChanged, jump,
            [this, jump, &definition] { jump->setVisible(!objectNamedBy(definition, value()).isEmpty()); });
}

SpotField::SpotField(Workbench& workbench, const ObjectFilter& filter, const QStringList& extraWords,
                     QWidget* parent)
    : ReferenceField(workbench, filter, extraWords, parent)
{
    addButton(icon(u"geo-alt"_s), tr("Pick a tile on the map"), [this, &workbench] {
        const Definition& definition = workbench.document().definition();
        const Id map = mapToPickOn(workbench, objectNamedBy(definition, value()));
        pickTile(workbench, map, this, [this](const Spot& spot) { choose(writeSpot(spot)); });
    });
}

} // namespace ws
