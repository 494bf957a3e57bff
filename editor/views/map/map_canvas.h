#pragma once

#include "editor/painting/shapes.h"
#include "editor/views/map/layer_choice.h"
#include "editor/views/map/map_objects.h"
#include "editor/views/map/map_tool.h"
#include "editor/workbench/workbench.h"

#include <QElapsedTimer>

namespace ws {

/// One map as it is drawn and edited: its current layers and selected tiles, and the tool in use on it.
class MapCanvas : public ZoomCanvas {
    Q_OBJECT

public:
    MapCanvas(Workbench& workbench, Toolbox& toolbox, const Id& map, QWidget* parent = nullptr);

    Workbench& workbench() const { return m_workbench; }
    Toolbox& toolbox() const { return m_toolbox; }
    const Id& mapId() const { return m_map.id; }
    const TileMap& map() const { return m_map; }
    MapObjects& objects() const { return *m_objects; }
    const State& state() const { return m_objects->state(); }

    LayerChoice& layerChoice() const { return *m_layerChoice; }
    int layer() const { return m_layerChoice->current(); }
    QList<int> layers() const { return m_layerChoice->all(); }
    /// In the current layer.
    Cell cellAt(QPoint tile) const;
    /// The tiles of the current layer, within that area, that are the same as this one.
    RowTest tilesLike(QPoint tile, const QRect& within) const;
    /// Where the current layer is empty, or with `fromAllLayers`, the other layers give their tiles.
    void pickStamp(const CellSet& area, bool fromAllLayers);

    const CellSet& selection() const { return m_selection; }
    void setSelection(const CellSet& tiles);
    void moveSelectedTiles(QPoint offset, bool leaveCopy);

    QRect contentRect() const override;
    QRect visibleTiles() const;
    QPoint tileAt(QPointF content) const;
    /// In the viewport.
    QRectF areaOf(const QRect& tiles) const;
    /// In the content: under the pointer if that is on the map, or else near the middle of the view.
    QPointF pointOfInterest() const;
    void showTile(QPoint tile);
    /// Marks the tile on which something would be dropped.
    void setDropTile(std::optional<QPoint> tile);

signals:
    /// Its layers, its tilesets or its size may be different.
    void mapChanged();
    void layersChosen();
    void menuRequested(QPointF content);
    /// Why what the user tried did nothing.
    void refused(const QString& reason);

protected:
    void pressed(const Pointer& pointer) override;
    void dragged(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    void cancelled() override;
    bool doubleClicked(const Pointer& pointer) override;
    void updatePointer() override;
    void slide(QPoint offset) override;
    void placeView() override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void takeUpMap(const DocumentChange& change);
    void updateTiles(const QRect& tiles);
    void updateFrames();
    void takeUpSettings();
    void tellLayers();
    void resetTool();
    void paintMap(QPainter& painter, const View& view, const QRegion& region);
    void paintPeople(MapOverlay& overlay) const;
    TilePointer onTile(const Pointer& pointer) const { return {pointer, tileAt(pointer.at)}; }

    Workbench& m_workbench;
    Toolbox& m_toolbox;
    TileMap m_map;
    std::unique_ptr<MapObjects> m_objects;
    std::unique_ptr<LayerChoice> m_layerChoice;
    /// The map's layers change in place; these tell what it was.
    QRect m_bounds;
    std::vector<TileLayer> m_cells;
    CellSet m_selection;
    std::optional<QPoint> m_focusTile;
    std::optional<QPoint> m_dropTile;

    /// Shared, since a tool may be replaced by what it does.
    std::shared_ptr<MapTool> m_tool;
    std::shared_ptr<MapTool> m_dragTool;
    std::optional<Tool> m_toolKind;

    /// Where the tool's marks were last painted, and where the pointer then was.
    QRect m_marked;
    QPointF m_markedAt;
    /// The tiles within which selected objects were last framed.
    QRect m_framed;

    QElapsedTimer m_clock;
    QTimer m_animation;
};

} // namespace ws
