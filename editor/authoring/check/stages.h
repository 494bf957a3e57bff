#pragma once

#include "editor/authoring/check/file_check.h"
#include "editor/authoring/check/passages.h"

/// The stages of checkWorld(), in the order in which it needs them.
namespace ws::checking {

/// What the stages share.
struct Context {
    Context(const World& world, qsizetype searchBudget) : findings(world, searchBudget) {}

    Findings findings;
    Usage usage;
    FileCheck files{findings, usage};
    QHash<std::pair<QString, int>, QString> meantNames; ///< By name and kind.
    bool isBeingWritten = false;                        ///< What is merely unfinished is then no problem.
};

// For each property that a sheet states.
void checkValue(Context& context, const Site& site, const PropertyInfo& info);
void checkOwnProperty(Context& context, const Site& site);
void checkReplyName(Findings& findings, const Site& site);
void checkRuleName(Context& context, const Site& site);
void checkRuleText(Context& context, const Site& site);
void checkTemplate(Context& context, const Site& site, const QString& text);
/// Whether the tile is on the map, and not in a wall. `line` is within the value.
void checkArrival(Findings& findings, const Site& site, int line, const Spot& spot);

// Once all properties have been seen.
void checkNames(Context& context);
void checkTilePositions(Findings& findings, const QStringList& ids);
void checkMaps(Findings& findings);
void checkObjects(Context& context, const QStringList& ids);
void checkSoughtTemplates(Context& context);
void checkReach(Context& context, const QStringList& ids);
/// For checkReach(): whether an exit that is taken by walking off a map has a tile to walk off from.
void checkEdge(Context& context, const Passage& exit);
void checkTwins(Context& context, const QStringList& ids);

/// Whether any kind of object has a built-in property of this name, or play works one out.
bool isBuiltInName(const QString& name);
/// The direction that an exit's word is probably a slip for.
QString meantDirection(const QString& word);

} // namespace ws::checking
