#pragma once

#include "core/world/definition.h"

/// The shape of the world tree. A node is an object's id, or a key that starts with `/`.
namespace ws::outline {

inline const QString root;
inline const QString offStage = u"/off-stage"_s;
inline const QString tilesets = u"/tilesets"_s;
inline const QString words = u"/words"_s;
/// These two are followed by an id.
inline const QString verbPrefix = u"/verb/"_s;
inline const QString relationPrefix = u"/relation/"_s;

bool isObject(const QString& node);
QString parentOf(const Definition& definition, const QString& node);
/// The first `limit`, in no particular order. Costs what it returns, not what the node holds.
QStringList childrenOf(const Definition& definition, const QString& node, qsizetype limit);

QString labelOf(const Definition& definition, const QString& node);
/// How it is held. Empty for what is simply in a place.
QString relationOf(const Definition& definition, const QString& node);
/// Siblings stand in the order of these.
QString sortKeyOf(const Definition& definition, const QString& node);

} // namespace ws::outline
