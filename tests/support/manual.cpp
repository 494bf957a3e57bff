#include "tests/support/manual.h"

#include "core/files/folder_source.h"
#include "core/tiles/image_file.h"

#include <QDir>
#include <QRegularExpression>

namespace ws::test {
namespace {

void addToExample(Files& example, const Fence& fence)
{
    if (fence.startsExample())
        example.clear();
    const bool isFile = fence.argument.contains(u'.') && fence.language != u"cpp";
    if (!isFile && (fence.language != u"oi" || fence.argument == u"fragment"))
        return;
    example.insert(isFile ? fence.argument : u"line-%1.oi"_s.arg(fence.line, 4, 10, QChar(u'0')),
                   fence.text.toUtf8());

    static const QRegularExpression imageName(uR"([\w/-]+\.png)"_s);
    QImage image(128, 128, QImage::Format_RGB32);
    image.fill(Qt::gray);
    for (const QRegularExpressionMatch& name : imageName.globalMatch(fence.text))
        example.insert(name.captured(), *encodeImage(name.captured(), image));
}

} // namespace

QStringList manualPages()
{
    QStringList pages = QDir(sourcePath({})).entryList({u"README.md"_s});
    for (const QString& name : QDir(sourcePath(u"docs"_s)).entryList({u"*.md"_s}))
        pages << u"docs/"_s + name;
    return pages;
}

std::vector<Fence> fencesOf(const QString& page)
{
    std::vector<Fence> fences;
    Files example;
    std::optional<qsizetype> openIndent;
    int number = 0;
    for (const QString& line : QString::fromUtf8(readFile(sourcePath(page)).valueOr({})).split(u'\n')) {
        ++number;
        if (!line.trimmed().startsWith(u"```")) {
            if (openIndent)
                fences.back().text += line.mid(*openIndent) + u'\n';
        } else if (std::exchange(openIndent, std::nullopt)) {
            addToExample(example, fences.back());
            fences.back().example = example;
        } else {
            openIndent = line.indexOf(u'`');
            const QString words = line.trimmed().mid(3);
            fences.push_back({number, words.section(u' ', 0, 0), words.section(u' ', 1)});
        }
    }
    return fences;
}

} // namespace ws::test
