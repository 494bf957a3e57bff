#include "editor/views/rooms/room_view.h"

#include "editor/edits/objects.h"
#include "editor/pickers/object_actions.h"
#include "editor/views/rooms/link_dialog.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>

namespace ws::rooms {

RoomView::RoomView(Workbench& workbench, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_canvas(new RoomCanvas(workbench))
{
    setWindowTitle(tr("Rooms"));
    setWindowIcon(icon(u"diagram-3"_s));
    setAcceptDrops(true);
    setFocusProxy(m_canvas);
    auto* hint = new QLabel(tr("Drag from a dot on a room's edge to another room, or to empty ground for a "
                               "new one. Right-click for more."));
    hint->setWordWrap(true);
    hint->setMargin(5);
    setTone(hint, Tone::Muted);
    auto* footer = new QHBoxLayout;
    footer->addWidget(hint, 1);
    footer->addWidget(makeZoomBar());
    QBoxLayout* layout = makeTightColumn(this);
    layout->addWidget(makeTools());
    layout->addWidget(m_canvas, 1);
    layout->addLayout(footer);

    connect(
        m_canvas, &RoomCanvas::linkDrawn, this,
        [this](const Id& from, const QString& way, const Id& to, const QString& wayBack, QPoint position) {
            link({.from = from, .to = to, .newRoomPosition = position, .way = way, .wayBack = wayBack});
        });
    connect(m_canvas, &RoomCanvas::roomWanted, this, &RoomView::newRoom);
    connect(m_canvas, &RoomCanvas::placeOpened, this, &RoomView::openPlace);
    connect(m_canvas, &RoomCanvas::deletionWanted, this, &RoomView::deleteSelection);
    connect(m_canvas, &RoomCanvas::menuWanted, this, &RoomView::showMenu);
}

const Definition& RoomView::definition() const
{
    return m_workbench.document().definition();
}

QToolBar* RoomView::makeTools()
{
    QToolBar* bar = makeToolBar(16);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(icon(u"plus-square"_s), tr("New Room"), this, [this] { newRoom(); });
    QAction* things = bar->addAction(icon(u"box-seam"_s), tr("Add Thing"));
    things->setToolTip(tr("Puts something new in the selected room"));
    auto* menu = new QMenu(this);
    addThingActions(*menu);
    auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(things));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    const auto enable = [this, things] { things->setEnabled(!currentPlace().isEmpty()); };
    connect(&m_workbench.navigator(), &Navigator::selectionChanged, this, enable);
    enable();

    bar->addSeparator();
    bar->addAction(icon(u"search"_s), tr("Find"), this, [this] {
        if (const auto place = chooseObject(m_workbench, tr("Find a Room"), placesOnly()))
            select(*place);
    });
    bar->addAction(icon(u"magic"_s), tr("Tidy"), this, &RoomView::tidy)
        ->setToolTip(tr("Lays out all the rooms by their compass directions"));
    return bar;
}

QToolBar* RoomView::makeZoomBar()
{
    QToolBar* bar = makeToolBar(16);
    bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    bar->addAction(icon(u"zoom-out"_s), tr("Zoom Out"), this, [this] { m_canvas->zoomBy(1 / zoomStep); });
    bar->addAction(icon(u"zoom-in"_s), tr("Zoom In"), this, [this] { m_canvas->zoomBy(zoomStep); });
    bar->addAction(icon(u"arrows-fullscreen"_s), tr("Fit"), m_canvas, &RoomCanvas::fit)
        ->setToolTip(tr("Shows all the rooms (Home)"));
    return bar;
}

void RoomView::showEvent(QShowEvent* /*event*/)
{
    // A small world is shown whole, and a large one legibly from its start.
    constexpr QSize mostShownWhole(1400, 1100);
    const QSizeF size = m_canvas->diagram().bounds().size();
    if (!std::exchange(m_hasBeenShown, true) && size.boundedTo(mostShownWhole) == size)
        QMetaObject::invokeMethod(m_canvas, &RoomCanvas::fit, Qt::QueuedConnection);
}

void RoomView::change(const QString& label, const std::function<void(Edit&)>& work)
{
    Edit edit(m_workbench.document(), label);
    work(edit);
    edit.commit();
}

void RoomView::select(const Id& place)
{
    m_workbench.navigator().select({place});
    m_canvas->reveal(place);
}

Id RoomView::currentPlace() const
{
    const QStringList& selection = m_workbench.navigator().selection();
    return selection.size() == 1 ? placeAround(definition(), selection.front()) : Id();
}

void RoomView::newRoom(std::optional<QPoint> position)
{
    const auto name = askForLine(tr("New Room"), tr("&Name:"), {}, this);
    if (!name)
        return;
    const Positions& positions = m_canvas->diagram().positions();
    if (!position)
        position = freePositionBeside(
            positions,
            positions.value(currentPlace(), m_canvas->toDiagram(m_canvas->rect().center()).toPoint()), {});
    change(tr("New Room"), [&](Edit& edit) { select(addRoom(edit, u"room"_s, *name, *position)); });
}

void RoomView::link(const LinkPlan& plan)
{
    std::optional<LinkPlan> answer = askForLink(m_workbench, plan, this);
    if (!answer)
        return;
    if (const Direction* direction = findDirection(answer->way);
        direction && answer->way != plan.way && !direction->step.isNull()) {
        const Positions& positions = m_canvas->diagram().positions();
        answer->newRoomPosition = freePositionBeside(positions, positions.value(plan.from), direction->step);
    }
    change(plan.to.isEmpty() ? tr("New Room") : tr("New Exit"),
           [&](Edit& edit) { select(addLink(edit, *answer)); });
}

void RoomView::newExit(const Id& from, bool toNewRoom)
{
    const std::optional<Id> to =
        toNewRoom ? Id() : chooseObject(m_workbench, tr("Where Does the Exit Lead?"), placesOnly());
    if (!to)
        return;
    const Positions& positions = m_canvas->diagram().positions();
    const auto unused = std::ranges::find_if(directions(), [&](const Direction& each) {
        return each.step.manhattanLength() < 2 &&
               !definition().stated(from, exitProperty(definition(), from, each.name));
    });
    const Direction* way = toNewRoom ? nullptr : directionOf(positions.value(*to) - positions.value(from));
    if (!way)
        way = unused == directions().end() ? &directions().front() : &*unused;
    link({.from = from,
          .to = *to,
          .newRoomPosition = freePositionBeside(positions, positions.value(from), way->step),
          .way = way->name});
}

void RoomView::newThing(const QString& base, const QString& title)
{
    const Id place = currentPlace();
    const auto name = place.isEmpty() ? std::nullopt : askForLine(title, tr("&Name:"), {}, this);
    if (!name)
        return;
    const bool isChest = base == u"chest";
    const PropertyList more =
        isChest ? PropertyList{{u"openable"_s, u"yes"_s}, {u"portable"_s, u"no"_s}} : PropertyList();
    change(title, [&](Edit& edit) {
        m_workbench.navigator().select(
            {createObject(edit, isChest ? u"container"_s : base, {.location = place}, *name, more)});
    });
}

void RoomView::tidy()
{
    change(tr("Tidy Rooms"), [&](Edit& edit) {
        for (const Id& place : QStringList(m_canvas->diagram().graph().places())) {
            if (definition().stated(place, u"diagram"))
                edit.removeProperty(place, u"diagram"_s);
        }
    });
    m_canvas->diagram().layOutAgain();
    m_canvas->fit();
}

void RoomView::openPlace(const Id& place)
{
    if (definition().kind(place) == Kind::Map)
        emit m_workbench.navigator().mapRequested({place});
    else
        emit m_workbench.navigator().propertyRequested(place, u"description"_s);
}

void RoomView::deleteSelection()
{
    if (const Link* selected = m_canvas->selectedLink())
        change(tr("Remove Exits"), [link = *selected](Edit& edit) { removeLink(edit, link); });
    else if (!m_workbench.navigator().selection().isEmpty())
        confirmAndDelete(m_workbench, QStringList(m_workbench.navigator().selection()));
}

void RoomView::showMenu(QPoint globalPoint, QPoint position)
{
    QMenu menu(this);
    const QStringList places = m_canvas->selectedPlaces();
    if (const Link* selected = m_canvas->selectedLink()) {
        addLinkActions(menu, *selected);
    } else if (places.isEmpty()) {
        menu.addAction(icon(u"plus-square"_s), tr("New Room Here…"), this,
                       [this, position] { newRoom(position); });
        menu.addAction(icon(u"magic"_s), tr("Tidy"), this, &RoomView::tidy);
    } else {
        if (places.size() == 1)
            addPlaceActions(menu, places.front());
        menu.addAction(icon(u"trash"_s), tr("Delete"), this, &RoomView::deleteSelection);
    }
    menu.exec(globalPoint);
}

void RoomView::addThingActions(QMenu& menu)
{
    const auto add = [&](const QString& base, Kind kind, const QString& text, const QString& title) {
        menu.addAction(kindIcon(kind), text, this, [this, base, title] { newThing(base, title); });
    };
    add(u"item"_s, Kind::Item, tr("Item to Carry…"), tr("New Item"));
    add(u"chest"_s, Kind::Container, tr("Chest or Cupboard…"), tr("New Chest"));
    add(u"container"_s, Kind::Container, tr("Bag or Basket…"), tr("New Container"));
    add(u"surface"_s, Kind::Surface, tr("Table or Shelf…"), tr("New Surface"));
    add(u"scenery"_s, Kind::Scenery, tr("Scenery…"), tr("New Scenery"));
    add(u"npc"_s, Kind::Npc, tr("Character…"), tr("New Character"));
}

void RoomView::addPlaceActions(QMenu& menu, const Id& place)
{
    Navigator* navigator = &m_workbench.navigator();
    addThingActions(*menu.addMenu(icon(u"box-seam"_s), tr("Add Thing")));
    menu.addAction(tr("Exit to a New Room…"), this, [this, place] { newExit(place, true); });
    menu.addAction(tr("Exit to Another Room…"), this, [this, place] { newExit(place, false); });
    addExitRemovals(menu, passagesOf(definition(), place));
    menu.addSeparator();
    menu.addAction(tr("Name…"), this, [this, place] {
        if (const auto name =
                askForLine(tr("Name the Room"), tr("&Name:"), definition().value(place, u"name"), this))
            change(tr("Name the Room"), [&](Edit& edit) { edit.setProperty(place, u"name"_s, *name); });
    });
    QAction* dark = menu.addAction(tr("Dark"), this, [this, place](bool isDark) {
        change(tr("Change Darkness"), [&](Edit& edit) { edit.setProperty(place, u"dark"_s, yesNo(isDark)); });
    });
    dark->setCheckable(true);
    dark->setChecked(isYes(definition().value(place, u"dark")));
    menu.addAction(tr("New Rule…"), this, [navigator, place] { emit navigator->ruleRequested(place, {}); });
    menu.addAction(tr("Start the Game Here"), this, [this, place] {
        change(tr("Start the Game Here"),
               [&](Edit& edit) { edit.setPlacement(definition().player(), {.location = place}); });
    });
    menu.addAction(icon(u"play"_s), tr("Play from Here…"), this,
                   [navigator, place] { emit navigator->playFromHereRequested({place}); });
    menu.addSeparator();
}

void RoomView::addLinkActions(QMenu& menu, const Link& link)
{
    if (link.isOneWay()) {
        const Passage& only = link.leaving[link.leaving[0].empty() ? 1 : 0].front();
        const Direction* direction = findDirection(only.way);
        const LinkPlan plan{.from = only.to,
                            .to = only.from,
                            .way = direction ? direction->opposite : u"out"_s,
                            .wayBack = only.way};
        menu.addAction(icon(u"arrow-return-left"_s), tr("Add the Way Back…"), this,
                       [this, plan] { this->link(plan); });
    }
    const std::vector<Passage> exits = link.exits();
    if (link.door.isEmpty()) {
        QAction* door = menu.addAction(icon(u"door-closed"_s), tr("Add a Door…"), this, [this, link] {
            if (const auto plan = askForDoor(m_workbench, link.places[link.leaving[0].empty() ? 1 : 0], this))
                change(tr("Add a Door"), [&](Edit& edit) { addDoor(edit, link, *plan); });
        });
        door->setEnabled(!exits.empty());
    } else {
        menu.addAction(tr("Remove the Door"), this, [this, link] {
            change(tr("Remove the Door"), [&](Edit& edit) { removeDoor(edit, link); });
        });
    }
    addExitRemovals(menu, exits);
    menu.addAction(icon(u"trash"_s), tr("Remove All"), this, &RoomView::deleteSelection)
        ->setEnabled(!exits.empty());
}

void RoomView::addExitRemovals(QMenu& menu, const std::vector<Passage>& passages)
{
    QMenu* removals = menu.addMenu(tr("Remove Exit"));
    for (const Passage& passage : passages) {
        if (passage.property.isEmpty())
            continue;
        const QString text =
            tr("%1 from %2").arg(passage.way, displayName(definition(), passage.from).left(60));
        removals->addAction(plainMenuText(text), this, [this, passage] {
            change(tr("Remove Exit"), [&](Edit& edit) { removeExit(edit, passage); });
        });
    }
    removals->setEnabled(!removals->isEmpty());
}

Id RoomView::placeUnder(const QDropEvent& event) const
{
    return m_canvas->diagram().placeAt(m_canvas->toDiagram(m_canvas->mapFrom(this, event.position())));
}

void RoomView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(objectsMimeType) ||
                       event->mimeData()->hasFormat(baseMimeType));
}

void RoomView::dragMoveEvent(QDragMoveEvent* event)
{
    const QString base = QString::fromUtf8(event->mimeData()->data(baseMimeType));
    const Kind kind = kindOfBase(definition(), base);
    event->setAccepted(kind == Kind::Room || (isThing(kind) && !placeUnder(*event).isEmpty()));
}

void RoomView::dropEvent(QDropEvent* event)
{
    const QString base = QString::fromUtf8(event->mimeData()->data(baseMimeType));
    const QStringList ids =
        QString::fromUtf8(event->mimeData()->data(objectsMimeType)).split(u'\n', Qt::SkipEmptyParts);
    const Id place = placeUnder(*event);
    const Kind kind = kindOfBase(definition(), base);
    Id made;
    if (kind == Kind::Room) {
        const QPoint wanted = m_canvas->toDiagram(m_canvas->mapFrom(this, event->position())).toPoint();
        const QPoint position = freePositionBeside(m_canvas->diagram().positions(), wanted, {});
        change(tr("New Room"), [&](Edit& edit) { made = addRoom(edit, base, {}, position); });
    } else if (place.isEmpty() || !isThing(kind)) {
        return;
    } else if (!base.isEmpty()) {
        change(tr("Add Thing"), [&](Edit& edit) { made = createObject(edit, base, {.location = place}); });
    } else {
        change(tr("Move"), [&](Edit& edit) {
            for (const Id& id : outermost(definition(), ids)) {
                if (const Status moved = moveObject(edit, id, {.location = place}); !moved)
                    m_workbench.showStatus(moved.error());
            }
        });
    }
    event->accept();
    if (!made.isEmpty())
        emit m_workbench.navigator().propertyRequested(made, u"name"_s);
}

} // namespace ws::rooms
