#pragma once

#include "editor/authoring/check/passages.h"
#include "editor/document/edit.h"

namespace ws {

/// Its `name`, or else its id.
QString displayName(const Definition& definition, const Id& id);
/// The name of the game, or else of its folder.
QString worldName(const Document& document);
/// The one object's name, or else how many there are.
QString describeObjects(const Definition& definition, const QStringList& ids);
/// Of a built-in base or a template.
Kind kindOfBase(const Definition& definition, const QString& base);

/// The folder for the file of a new object in `location`: its place's own folder if it has one.
QString folderForNewObject(const Definition& definition, const Id& location, Kind kind);
/// A new object from a built-in base or a template. Its id comes from `name`, or else is a passingId().
Id createObject(Edit& edit, const QString& base, const Placement& placement, const QString& name = {},
                const PropertyList& more = {});

/// Where a thing goes that is put in `holder` with no more said. On a map that is the tile on which `mover`
/// is already, or else the map's entry or its middle.
Placement placementIn(const Document& document, const Id& holder, const Id& mover = {});
/// Fails, with the reason, if the move would make a loop or `holder` can hold nothing.
Status canMove(const Definition& definition, const Id& id, const Id& holder);
/// Changes nothing if canMove() fails.
Status moveObject(Edit& edit, const Id& id, const Placement& placement);

/// Those of `ids` that no other of them holds.
QStringList outermost(const Definition& definition, const QStringList& ids);
/// `ids` and all that they hold at any depth, each once, holders first.
QStringList withContents(const Definition& definition, const QStringList& ids);
/// What deleteObjects() would remove: withContents(), but the player only if named.
QStringList doomedWith(const Definition& definition, const QStringList& ids);
/// The files of a map's layers, found without reading them.
QStringList layerPaths(const World& world, const Id& map);
QSet<QString> layersInUse(const World& world);
/// The clipboard holds only the names of a map's layers, so a cut must keep them.
enum class UnusedLayers { Delete, Keep };
/// With what they hold.
void deleteObjects(Edit& edit, const QStringList& ids, UnusedLayers unused = UnusedLayers::Delete);

/// Moves the object's inheritable properties to a new template, which becomes its base and is returned.
Id makeTemplate(Edit& edit, const Id& id, const QString& wantedId);
/// Things that are off stage, from which others can be made.
bool isTemplate(const Definition& definition, const Id& id);

/// Copies a file from outside into `folder` of the world, and returns its path there.
Result<QString> importFile(Edit& edit, const QString& source, const QString& folder);
/// How the sheet of `owner` can name the file at `path`: as briefly as will find it.
QString fileNameFor(const World& world, const Id& owner, const QString& path);

} // namespace ws
