#pragma once

#include "core/sheet/values.h"
#include "editor/painting/stamp.h"

#include <QObject>
#include <functional>

namespace ws {

enum class Tool { Objects, Stamp, Terrain, Fill, Line, Rectangle, Ellipse, Eraser, Select, Wand, SameTile };

struct TerrainChoice {
    QString tileset; ///< Its tilesetKey().
    QString name;
    bool operator==(const TerrainChoice&) const = default;
};

struct TerrainInUse {
    Terrain terrain;
    int first = 0; ///< The number from which the map counts its tileset.
};
/// Nothing if the map lacks it, or none of its tiles is marked.
std::optional<TerrainInUse> findTerrain(const TileMap& map, const TerrainChoice& choice);

/// A question that the next click on any map answers.
struct TilePick {
    QString prompt;
    std::function<void(const Spot&)> picked;
};

struct ToolSettings {
    Tool tool = Tool::Objects;
    Stamp stamp;
    TerrainChoice terrain;
    int size = 1; ///< Of the terrain brush and the eraser.
    bool random = false;
    bool outline = false;
    bool erasesTerrain = false;

    bool showGrid = false;
    bool showSolids = false;
    bool showObjects = true;
    bool showAnimations = true;
    std::optional<int> minuteOfDay; ///< Shows characters where their schedules have them.
    Spot testPlayer;
    std::optional<TilePick> pick;
};

/// What all the map tabs of a window share.
class Toolbox : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const ToolSettings& settings() const { return m_settings; }
    template <class Value, class Given>
    void set(Value ToolSettings::* setting, Given value)
    {
        m_settings.*setting = std::move(value);
        emit changed();
    }
    /// Also takes up the stamp tool, unless the present one paints with a stamp.
    void setStamp(Stamp stamp);

    /// Decides what the next stroke scatters where.
    quint32 seed() const { return m_seed; }
    void reseed() { ++m_seed; }

signals:
    void changed();
    void stampChanged();

private:
    ToolSettings m_settings;
    quint32 m_seed = 1;
};

bool paintsWithStamp(Tool tool);

} // namespace ws
