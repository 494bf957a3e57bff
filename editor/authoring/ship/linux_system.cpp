#include "editor/authoring/ship/linux_system.h"

#include "core/files/folder_source.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <algorithm>

namespace ws {
namespace {

/// Nothing if the program cannot be run.
std::optional<QString> outputOf(const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"LC_ALL"_s, u"C"_s);
    environment.remove(u"LD_PRELOAD"_s);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(-1))
        return std::nullopt;
    return QString::fromLocal8Bit(process.readAllStandardOutput());
}

/// Where /lib is a link into /usr, a package may list its file under either.
QStringList spellingsOf(const QString& path)
{
    const QString real = QFileInfo(path).canonicalFilePath();
    QStringList spellings{real};
    if (real.startsWith(u"/usr/"))
        spellings.append(real.mid(4));
    return spellings;
}

QHash<QString, QString> packagesByPath(const QStringList& paths)
{
    QStringList arguments{u"--search"_s};
    for (const QString& path : paths)
        arguments += spellingsOf(path);
    QHash<QString, QString> packages;
    for (const QString& line : outputOf(u"dpkg-query"_s, arguments).value_or(QString()).split(u'\n')) {
        if (!line.startsWith(u"diversion "))
            packages.insert(line.section(u": "_s, 1), line.section(u": "_s, 0, 0).section(u',', 0, 0));
    }
    return packages;
}

/// Debian's notices refer to these in place of repeating them.
void addCommonLicences(const QString& notice, QMap<QString, QString>& files)
{
    static const QRegularExpression reference(uR"(/usr/share/common-licenses/([\w.-]*\w))"_s);
    for (const QRegularExpressionMatch& match :
         reference.globalMatch(QString::fromUtf8(readFile(notice).valueOr({})))) {
        if (QFileInfo(match.captured()).isFile())
            files.insert(u"common-licenses/"_s + match.captured(1), match.captured());
    }
}

} // namespace

Result<QMap<QString, QString>> librariesOf(const QStringList& binaries)
{
    static const QRegularExpression line(uR"(^\s+(\S+) => (.+?)( \(0x\w+\))?$)"_s,
                                         QRegularExpression::MultilineOption);
    static const QRegularExpression ofGlibc(uR"(^(/|ld-|lib(c|m|mvec|dl|rt|pthread|resolv|util|anl)\.so))"_s);
    const std::optional<QString> listing = outputOf(u"ldd"_s, binaries);
    QMap<QString, QString> libraries;
    for (const QRegularExpressionMatch& match : line.globalMatch(listing.value_or(QString()))) {
        if (match.captured(2) == u"not found")
            return Failure{
                Tr::tr("The player needs the library %1, which this machine lacks.").arg(match.captured(1))};
        if (!ofGlibc.match(match.captured(1)).hasMatch() && !libraries.contains(match.captured(1)))
            libraries.insert(match.captured(1), match.captured(2));
    }
    if (libraries.isEmpty())
        return Failure{Tr::tr("A game for Linux can only be made on Linux, where `ldd` tells which libraries "
                              "the player needs.")};
    return libraries;
}

QVersionNumber glibcNeededBy(const QStringList& binaries)
{
    const QByteArray mark("\0GLIBC_", 7);
    constexpr int longestVersion = 8;
    QVersionNumber newest;
    for (const QString& binary : binaries) {
        const QByteArray bytes = readFile(binary).valueOr({});
        for (qsizetype at = 0; (at = bytes.indexOf(mark, at)) >= 0; at += mark.size())
            newest = std::max(newest, QVersionNumber::fromString(
                                          QString::fromLatin1(bytes.mid(at + mark.size(), longestVersion))));
    }
    return newest;
}

Notices noticesFor(const QStringList& paths)
{
    const QHash<QString, QString> owners = packagesByPath(paths);
    Notices notices;
    QStringList query{u"--show"_s, u"--showformat=${source:Package} ${source:Version}\\n"_s};
    for (const QString& path : paths) {
        const QStringList spellings = spellingsOf(path);
        const QString owner = owners.value(spellings.first(), owners.value(spellings.last()));
        const QString package = owner.section(u':', 0, 0);
        const QString notice = u"/usr/share/doc/%1/copyright"_s.arg(package);
        if (owner.isEmpty() || !QFileInfo(notice).isFile()) {
            notices.unknown.append(QFileInfo(path).fileName());
        } else if (!query.contains(owner)) {
            query.append(owner);
            notices.files.insert(package + u".txt"_s, notice);
            addCommonLicences(notice, notices.files);
        }
    }
    if (!notices.files.isEmpty())
        notices.packages =
            outputOf(u"dpkg-query"_s, query).value_or(QString()).split(u'\n', Qt::SkipEmptyParts);
    notices.packages.sort();
    notices.packages.removeDuplicates();
    return notices;
}

} // namespace ws
