#pragma once

#include "core/world/world.h"

#include <QMap>

namespace ws {

/// What an importer would add to a world. Its paths and ids are ones that the world does not have.
struct Imported {
    QMap<QString, QByteArray> files;
    QStringList warnings;
    Id firstPlace;
};

/// Gives out the ids and paths of one import, each like the name that is asked for and each only once.
class ImportNames {
public:
    explicit ImportNames(const World& into) : m_into(into) {}

    bool isFreeId(const Id& id) const;
    /// Takes an id that is free, just as it is.
    void takeId(const Id& id) { m_ids.insert(id); }
    Id newId(const QString& name);
    /// At the top of the world.
    QString newFolder(const QString& name) const;
    /// Within that folder.
    QString newFile(const QString& subfolder, const QString& name, const QString& extension);

private:
    const World& m_into;
    QSet<Id> m_ids;
    QSet<QString> m_files;
    QHash<QString, int> m_lastNumbers;
};

/// Another program's text as the value of a property, in which braces would be code.
QString literalText(const QString& text);

} // namespace ws
