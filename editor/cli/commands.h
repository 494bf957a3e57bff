#pragma once

#include "core/state/state.h"

#include <QCommandLineParser>
#include <QTextStream>

namespace ws::cli {

enum ExitStatus { Success = 0, InputFault = 1, WrongUsage = 2, Undecided = 3 };

/// One run of one command: its arguments and its two streams.
class Invocation {
public:
    explicit Invocation(QStringList arguments);

    /// Declare the command's description and options here before parse().
    QCommandLineParser parser;
    QTextStream out;
    QTextStream err;

    /// Declares an argument that must be given.
    void addArgument(const QString& name, const QString& description);
    void addWorldArgument();
    /// Declares that any number of others may follow.
    void addFurtherArguments(const QString& name, const QString& description);
    /// Handles --help, --version and wrong usage. If it gives a status, the command ends with that.
    std::optional<ExitStatus> parse();
    QString argument(int index) const { return parser.positionalArguments().value(index); }

    /// Prints those that are errors. Returns InputFault if there are any.
    ExitStatus reportErrors(const Diagnostics& diagnostics);
    void warn(const QString& message);
    ExitStatus fail(const QString& message);
    ExitStatus misuse(const QString& message);

    /// Declares --save, for stateOf().
    void addSaveOption();
    /// The world as a new game finds it, or with the --save that was given.
    Result<State> stateOf(const std::shared_ptr<const World>& world) const;

private:
    QStringList m_arguments;
    QStringList m_required;
    bool m_takesMore = false;
};

ExitStatus runNew(Invocation& invocation);
ExitStatus runCheck(Invocation& invocation);
ExitStatus runDump(Invocation& invocation);
ExitStatus runRender(Invocation& invocation);
ExitStatus runTest(Invocation& invocation);
ExitStatus runSolve(Invocation& invocation);
ExitStatus runImport(Invocation& invocation);
ExitStatus runExport(Invocation& invocation);

} // namespace ws::cli
