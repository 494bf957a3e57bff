#include "editor/pickers/reference_field.h"

#include "editor/edits/objects.h"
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

QHash<QString, QString> ruleWords()
{
    return {{u"self"_s, Tr::tr("the owner of this rule")},
            {u"here"_s, Tr::tr("the player's place")},
            {u"noun"_s, Tr::tr("the thing acted on")},
            {u"second"_s, Tr::tr("the second thing in the command")}};
}

} // namespace

ReferenceField::ReferenceField(Workbench& workbench, const ObjectFilter& filter,
                               const QStringList& extraWords, QWidget* parent)
    : LineField(parent), m_workbench(workbench), m_definition(workbench.document().definition()),
      m_filter(filter), m_extraWords(extraWords)
{
    setSuggestions([this](const QString& typed) {
        if (!m_search || m_search->typed() != typed)
            m_search.emplace(m_definition, typed, m_filter, 100);
        const bool goesOn = m_search->step();
        QStringList offered = suggestionsFrom(m_extraWords)(typed) + m_search->found();
        offered.removeDuplicates();
        if (goesOn)
            QTimer::singleShot(0, this, [this] { suggestAgain(); });
        else
            m_search.reset();
        return offered;
    });

    QAction* jump = addButton(icon(u"box-arrow-up-right"_s), tr("Go to it"), [this, &workbench] {
        revealObject(workbench, objectNamedBy(m_definition, value()));
    });
    jump->setVisible(false);
    connect(lineEdit(), &QLineEdit::textChanged, jump,
            [this, jump] { jump->setVisible(!objectNamedBy(m_definition, value()).isEmpty()); });
}

QString ReferenceField::meaningOf(const QString& typed) const
{
    const std::optional<Spot> spot = parseSpot(typed);
    if (typed.isEmpty() || m_extraWords.contains(fold(typed)) ||
        (spot && !m_definition.currentId(spot->place).isEmpty()))
        return typed;
    const auto hasThatName = [&](const Definition& definition, const Id& id) {
        return fold(displayName(definition, id)) == fold(typed) && (!m_filter || m_filter(definition, id));
    };
    const auto firstTwo = [&](const ObjectFilter& filter) {
        ObjectSearch search(m_definition, typed, filter, 2);
        while (search.step()) {
        }
        return search.found();
    };
    QStringList meant = firstTwo(hasThatName);
    if (meant.isEmpty() && !m_takesAnyWord)
        meant = suggestionsFrom(m_extraWords)(typed) + firstTwo(m_filter);
    meant.removeDuplicates();
    return meant.size() == 1 ? meant.first() : typed;
}

QVariant ReferenceField::lookOf(const QString& suggestion, int role) const
{
    if (m_extraWords.contains(u"self") && role == Qt::DisplayRole && ruleWords().contains(suggestion))
        return u"%1 · %2"_s.arg(suggestion, ruleWords().value(suggestion));
    if (m_extraWords.contains(suggestion) || !m_definition.contains(suggestion))
        return LineField::lookOf(suggestion, role);
    if (role == Qt::DecorationRole)
        return objectIcon(m_workbench, suggestion);
    if (role != Qt::DisplayRole)
        return {};
    const QString name = displayName(m_definition, suggestion).left(60).simplified();
    return idFromName(name) == suggestion ? name : u"%1 · %2"_s.arg(name, suggestion);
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
