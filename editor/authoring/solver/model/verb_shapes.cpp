#include "editor/authoring/solver/model/verb_shapes.h"

#include <QHash>

namespace ws::solver {

VerbShape shapeOf(const QString& verb)
{
    static const QHash<QString, VerbShape> shapes = [] {
        QHash<QString, VerbShape> table;
        const auto add = [&](const QString& verbs, VerbShape shape) {
            for (const QString& name : verbs.split(u' '))
                table.insert(name, shape);
        };
        add(u"inventory wait"_s, {0, 0, false});
        add(u"go look"_s, {0, 1, true});
        add(u"examine read talk pull"_s, {1, 1, false});
        add(u"wear"_s, {1, 1, true, true});
        add(u"take drop open close unwear switch-on switch-off push"_s, {1, 1, true});
        add(u"lock unlock untie unbolt"_s, {1, 2, true});
        add(u"put"_s, {2, 2, true, true});
        add(u"tie bolt"_s, {2, 2, true});
        add(u"give"_s, {2, 2, false, true});
        add(u"ask use"_s, {1, 2, false});
        add(u"any"_s, {0, 2, true});
        return table;
    }();
    return shapes.value(verb);
}

} // namespace ws::solver
