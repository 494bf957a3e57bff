#pragma once

#include "editor/authoring/check/usage.h"

namespace ws::checking {

/// Checks the files that sheets name. Each is read, and each of its own faults reported, only once.
class FileCheck {
public:
    FileCheck(Findings& findings, Usage& usage) : m_findings(findings), m_usage(usage) {}

    /// The file's path, or else an error and nothing. `what` names its sort.
    QString find(const Site& site, int line, const QString& what, const QString& name);
    void image(const Site& site, int line, const QString& name);
    /// An image, or TILESET N.
    void sprite(const Site& site, const QString& name);
    void layer(const Site& site, int line, const QString& name, bool isLowest);
    /// The functions of the script at this path; nothing if it is broken.
    const std::optional<QStringList>& script(const QString& path);

private:
    void reportMissing(const Site& site, int line, const QString& what, const QString& name);

    Findings& m_findings;
    Usage& m_usage;
    QHash<std::pair<QString, QString>, QString> m_paths; ///< By the sheet's folder and the name.
    QSet<QString> m_opened;
    QHash<Id, std::optional<Tileset>> m_tilesets;
    std::map<QString, std::optional<QStringList>> m_scripts;
    std::optional<QHash<QString, QString>> m_pathsByFileName;
    QStringList m_fileNames;
};

} // namespace ws::checking
