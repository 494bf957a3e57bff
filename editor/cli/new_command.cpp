#include "editor/authoring/create/new_world.h"
#include "editor/cli/commands.h"

namespace ws::cli {

ExitStatus runNew(Invocation& invocation)
{
    QCommandLineParser& parser = invocation.parser;
    parser.setApplicationDescription(Tr::tr("Makes a small playable world."));
    invocation.addArgument(u"DIR"_s, Tr::tr("A folder that is absent or empty."));
    parser.addOption({u"template"_s,
                      Tr::tr("A map (the default), rooms of text, or a copy of the sample game."),
                      u"tiles|text|sample"_s, u"tiles"_s});
    parser.addOption({u"name"_s, Tr::tr("The game's name. By default, the folder's."), u"TEXT"_s});
    if (const auto status = invocation.parse())
        return *status;

    const QHash<QString, WorldTemplate> templates{{u"tiles"_s, WorldTemplate::Tiles},
                                                  {u"text"_s, WorldTemplate::Text},
                                                  {u"sample"_s, WorldTemplate::Sample}};
    const QString chosen = parser.value(u"template"_s).toLower();
    if (!templates.contains(chosen))
        return invocation.misuse(
            Tr::tr("There is no template \"%1\"; choose tiles, text or sample.").arg(chosen));
    if (const Status made = createWorld(invocation.argument(0), templates[chosen], parser.value(u"name"_s));
        !made)
        return invocation.fail(made.error());
    invocation.out << Tr::tr("Made a world in %1").arg(invocation.argument(0)) << '\n';
    return Success;
}

} // namespace ws::cli
