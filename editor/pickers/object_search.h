#pragma once

#include "core/world/definition.h"

#include <functional>

namespace ws {

/// Which objects a picker offers. Empty, it offers all.
using ObjectFilter = std::function<bool(const Definition&, const Id&)>;

ObjectFilter placesOnly();
ObjectFilter thingsOnly();
ObjectFilter kindsOnly(const QList<Kind>& kinds);

/// Finds objects by words of their id or name, a few milliseconds at a time, so that typing stays quick in
/// any world. The definition may change between steps.
class ObjectSearch {
public:
    ObjectSearch(const Definition& definition, const QString& typed, ObjectFilter filter = {},
                 qsizetype limit = 200);

    /// Looks further, for about that long. False once there is nothing more to do.
    bool step(int milliseconds = 5);
    const QString& typed() const { return m_typed; }
    /// Best first.
    QStringList found() const;
    /// Whether it stopped at the limit.
    bool isCutShort() const { return m_found.size() >= m_limit; }

private:
    void consider(const Id& id);

    const Definition* m_definition;
    QString m_typed;
    QStringList m_words;
    ObjectFilter m_filter;
    qsizetype m_limit;
    QHash<Id, int> m_found; ///< With their ranks.
    QString m_nextPath;
    size_t m_nextSheet = 0;
};

} // namespace ws
