#pragma once

#include "editor/document/edit.h"
#include "editor/views/tileset/tile_sheet.h"

namespace ws {

/// A tileset's tiles, on which a drag marks what is solid or where a terrain lies.
class MarkingSheet : public TileSheet {
    Q_OBJECT

public:
    enum class Mode { Choose, Solid, Terrain, Animation };

    explicit MarkingSheet(Document& document);

    Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    void setTerrainName(const QString& name);
    std::optional<Terrain> terrain() const;

protected:
    void paintMarks(QPainter& painter, int tile, const QRectF& area) const override;
    void pressed(const Pointer& pointer) override;
    void dragged(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    void cancelled() override;
    bool doubleClicked(const Pointer& pointer) override;

private:
    bool marksByDragging() const { return m_mode == Mode::Solid || m_mode == Mode::Terrain; }
    int partUnder(const Terrain& terrain, QPointF point) const;
    void markTerrain(Terrain& terrain, int tile, QPointF point) const;

    Document& m_document;
    Mode m_mode = Mode::Choose;
    QString m_terrainName;
    std::unique_ptr<Edit> m_edit;
    Pointer m_start;
    QPointF m_last;
    bool m_marks = true; ///< Or takes marks away.
};

/// A terrain's mask, drawn over a tile.
void paintTerrainMask(QPainter& painter, const QRectF& tile, Terrain::Type type, int mask,
                      const QColor& color);

} // namespace ws
