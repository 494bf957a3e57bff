#include "core/save/save.h"
#include "editor/cli/commands.h"

#include <algorithm>

namespace ws::cli {
namespace {

/// Messages quote names from strangers' files, which must not steer the terminal.
QString harmless(QString text)
{
    std::replace_if(
        text.begin(), text.end(), [](QChar c) { return c.category() == QChar::Other_Control && c != u'\n'; },
        u' ');
    return text;
}

} // namespace

Invocation::Invocation(QStringList arguments) : out(stdout), err(stderr), m_arguments(std::move(arguments)) {}

std::optional<ExitStatus> Invocation::parse(int fewestArguments, int mostArguments)
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    const QCommandLineOption version(u"version"_s, Tr::tr("Show the version."));
    parser.addOptions({help, version});
    if (!parser.parse(m_arguments))
        return misuse(parser.errorText());
    if (parser.isSet(help)) {
        // Qt starts the usage line with the program's path, and knows nothing of its command.
        const QString text = parser.helpText();
        out << Tr::tr("Usage: %1 ").arg(m_arguments.first()) << text.sliced(text.indexOf(u'['));
        return Success;
    }
    if (parser.isSet(version)) {
        out << "worldsheet " WORLDSHEET_VERSION "\n";
        return Success;
    }
    const QStringList given = parser.positionalArguments();
    if (given.size() < fewestArguments)
        return misuse(Tr::tr("An argument is missing."));
    if (mostArguments >= 0 && given.size() > mostArguments)
        return misuse(Tr::tr("There is one argument too many: %1").arg(given[mostArguments]));
    return std::nullopt;
}

void Invocation::warn(const QString& message)
{
    err << Tr::tr("warning: %1").arg(harmless(message)) << Qt::endl;
}

ExitStatus Invocation::fail(const QString& message)
{
    err << harmless(message) << Qt::endl;
    return InputFault;
}

ExitStatus Invocation::misuse(const QString& message)
{
    err << message << '\n' << Tr::tr("Try \"%1 --help\".").arg(m_arguments.first()) << Qt::endl;
    return WrongUsage;
}

void Invocation::addSaveOption()
{
    parser.addOption({u"save"_s, Tr::tr("Lay this saved game on the world."), Tr::tr("FILE")});
}

Result<State> Invocation::stateOf(const std::shared_ptr<const World>& world) const
{
    if (!parser.isSet(u"save"_s))
        return State(world);
    const Result<FittedSave> save = loadSave(world, parser.value(u"save"_s));
    if (!save)
        return save.failure();
    return State(world, save->overlay);
}

} // namespace ws::cli
