#include "editor/authoring/trizbort/things.h"

#include <QRegularExpression>

namespace ws::trizbort {

Thing readThing(const QString& entry)
{
    static const QRegularExpression flagsAtEnd(uR"(\[([a-zA-Z12! ]{0,20})\]$)"_s);
    const QString text = entry.simplified();
    const QRegularExpressionMatch match = flagsAtEnd.match(text);
    const QString flags = match.captured(1).toLower();
    Thing thing{.name = text.left(match.capturedStart()).trimmed(),
                .indent = static_cast<int>(entry.indexOf(text.left(1))),
                .base = u"item"_s,
                .isWorn = flags.contains(u'w'),
                .isPart = flags.contains(u'h'),
                .isNote = text.startsWith(u'(') && text.indexOf(u')') == text.size() - 1};

    const bool isContainer = flags.contains(u'c');
    const bool isSurface = flags.contains(u'u');
    if (flags.contains(u'm') || flags.contains(u'f') || flags.contains(u'p'))
        thing.base = u"npc"_s;
    else if (flags.contains(u's'))
        thing.base = u"scenery"_s;
    else if (isContainer || isSurface)
        thing.base = isContainer ? u"container"_s : u"surface"_s;

    if (isContainer && isSurface)
        thing.properties.append({u"holds"_s, u"in, on"_s});
    else if (thing.base == u"scenery" && (isContainer || isSurface))
        thing.properties.append({u"holds"_s, isContainer ? u"in"_s : u"on"_s});
    if (flags.contains(u'm') || flags.contains(u'f'))
        thing.properties.append({u"pronoun"_s, flags.contains(u'm') ? u"he"_s : u"she"_s});
    for (const auto& [flag, name] :
         {std::pair{u'!', u"proper"_s}, {u'2', u"plural"_s}, {u'w', u"wearable"_s}}) {
        if (flags.contains(flag))
            thing.properties.append({name, u"yes"_s});
    }
    return thing;
}

} // namespace ws::trizbort
