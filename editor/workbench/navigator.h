#pragma once

#include "core/files/diagnostic.h"
#include "core/sheet/values.h"

#include <QObject>
#include <functional>

namespace ws {

/// How a play-test starts. All empty, it starts as a new game does.
struct PlayRequest {
    Spot start;
    std::optional<int> minuteOfDay;
    QStringList inHand;
    std::optional<quint64> seed;
    QStringList commands; ///< Played first, with text timing.
};

using TilePicked = std::function<void(const Spot&)>;

/// The selection, and what the editor's parts ask of each other. Anyone emits; one part answers.
class Navigator : public QObject {
    Q_OBJECT

public:
    const QStringList& selection() const { return m_selection; }
    void select(const QStringList& ids);

signals:
    void selectionChanged(const QStringList& ids);

    /// Opens a map's tab, centred on the tile if there is one.
    void mapRequested(const ws::Spot& spot);
    void roomViewRequested(const ws::Id& place);
    void tilesetRequested(const ws::Id& tileset);
    /// Opens an image in the pixel editor; `area` is a tile of it, or empty for all.
    void pixelsRequested(const QString& path, const QRect& area);
    /// Opens a sheet file, script or walkthrough as text.
    void sourceRequested(const ws::SourceLocation& where);
    /// Opens the rule editor; with no property, to choose an event for a new rule.
    void ruleRequested(const ws::Id& id, const QString& property);
    void scheduleRequested(const ws::Id& id);
    /// Selects the object and shows that row of the inspector.
    void propertyRequested(const ws::Id& id, const QString& property);
    /// Lists where these objects are named.
    void usesRequested(const QStringList& ids);
    /// Lets the user click a tile, on `map` at first. `picked` is not called if they cancel.
    void tilePickRequested(const ws::Id& map, const ws::TilePicked& picked);

    void playRequested(const ws::PlayRequest& request);
    /// Asks for the hour and the things in hand, then plays.
    void playFromHereRequested(const ws::Spot& spot);
    /// Where the player of the play-test is; no place when it has ended.
    void testPlayerMoved(const ws::Spot& spot);
    void teleportRequested(const ws::Spot& spot);

private:
    QStringList m_selection;
};

} // namespace ws
