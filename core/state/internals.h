#pragma once

#include "core/state/state.h"

/// What only the engine and the solver need to know of a State.
namespace ws {

inline const QString timerPrefix = u"ws.timer."_s;
inline const QString cellPrefix = u"ws.cell."_s;
/// Yes on what a rule has removed, if its `between`, `also` or `schedule` would bring it back.
inline const QString removedName = u"ws.removed"_s;

/// Hears what is asked of a State, so that an answer can be reused while those parts stay the same.
class ReadObserver {
public:
    virtual ~ReadObserver() = default;
    /// A placement has the name `location`. With no name, any of the object's values.
    virtual void readValue(const Id& id, QStringView name) = 0;
    virtual void readContents(const Id& holder) = 0;
};

} // namespace ws
