#pragma once

#include "editor/views/rooms/room_canvas.h"
#include "editor/views/rooms/room_edits.h"

class QMenu;
class QToolBar;

namespace ws::rooms {

/// The tab of all places: the canvas, its tool bar and its menus.
class RoomView : public QWidget {
    Q_OBJECT

public:
    explicit RoomView(Workbench& workbench, QWidget* parent = nullptr);

    RoomCanvas& canvas() { return *m_canvas; }
    /// Without a position, in a free spot near the middle of the view.
    void newRoom(std::optional<QPoint> position = {});

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const Definition& definition() const;
    QToolBar* makeTools();
    QToolBar* makeZoomBar();
    void change(const QString& label, const std::function<void(Edit&)>& work);
    void select(const Id& place);
    /// The one selected place, or else the one that holds the selection.
    Id currentPlace() const;
    Id placeUnder(const QDropEvent& event) const;

    void link(const LinkPlan& plan);
    void newExit(const Id& from, bool toNewRoom);
    void newThing(const QString& base, const QString& title);
    void tidy();
    void openPlace(const Id& place);
    void deleteSelection();
    void showMenu(QPoint globalPoint, QPoint position);
    void addThingActions(QMenu& menu);
    void addPlaceActions(QMenu& menu, const Id& place);
    void addLinkActions(QMenu& menu, const Link& link);
    void addExitRemovals(QMenu& menu, const std::vector<Passage>& passages);

    Workbench& m_workbench;
    RoomCanvas* m_canvas;
    bool m_hasBeenShown = false;
};

} // namespace ws::rooms
