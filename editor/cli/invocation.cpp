#include "core/files/printable.h"
#include "core/save/save.h"
#include "editor/cli/commands.h"

namespace ws::cli {

Invocation::Invocation(QStringList arguments) : out(stdout), err(stderr), m_arguments(std::move(arguments)) {}

void Invocation::addArgument(const QString& name, const QString& description)
{
    parser.addPositionalArgument(name, description);
    m_required.append(name);
}

void Invocation::addWorldArgument()
{
    addArgument(u"WORLD"_s, Tr::tr("A world's folder or .wsp pack."));
}

void Invocation::addFurtherArguments(const QString& name, const QString& description)
{
    parser.addPositionalArgument(name, description, u"[%1…]"_s.arg(name));
    m_takesMore = true;
}

std::optional<ExitStatus> Invocation::parse()
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, Tr::tr("Show this help."));
    const QCommandLineOption version({u"v"_s, u"version"_s}, Tr::tr("Show the version."));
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
    if (given.size() < m_required.size())
        return misuse(Tr::tr("%1 is missing.").arg(m_required[given.size()]));
    if (given.size() > m_required.size() && !m_takesMore)
        return misuse(Tr::tr("There is one argument too many: %1").arg(given[m_required.size()]));
    return std::nullopt;
}

ExitStatus Invocation::reportErrors(const Diagnostics& diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::Error)
            err << diagnostic.toString() << '\n';
    }
    err.flush();
    return hasErrors(diagnostics) ? InputFault : Success;
}

void Invocation::warn(const QString& message)
{
    err << Tr::tr("warning: %1").arg(printable(message)) << Qt::endl;
}

ExitStatus Invocation::fail(const QString& message)
{
    err << printable(message) << Qt::endl;
    return InputFault;
}

ExitStatus Invocation::misuse(const QString& message)
{
    err << printable(message) << '\n' << Tr::tr("Try \"%1 --help\".").arg(m_arguments.first()) << Qt::endl;
    return WrongUsage;
}

void Invocation::addSaveOption()
{
    parser.addOption({u"save"_s, Tr::tr("Lay this saved game on the world."), u"FILE"_s});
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
