#include "editor/authoring/check/file_check.h"

#include "core/script/script.h"
#include "core/world/map_loader.h"

#include <QDir>
#include <QRegularExpression>

namespace ws::checking {

QString FileCheck::find(const Site& site, int line, const QString& what, const QString& name)
{
    const std::pair key(folderOf(*site.path), name);
    auto known = m_paths.constFind(key);
    if (known == m_paths.cend())
        known = m_paths.insert(key, m_findings.world.findFile(*site.path, name));
    if (known->isEmpty())
        reportMissing(site, line, what, name);
    return *known;
}

void FileCheck::reportMissing(const Site& site, int line, const QString& what, const QString& name)
{
    if (!m_pathsByFileName) {
        m_pathsByFileName.emplace();
        for (const QString& path : m_findings.world.files().list()) {
            if (!hasExtension(path, u".oi"))
                m_pathsByFileName->insert(fold(path.section(u'/', -1)), path);
        }
        m_fileNames = m_pathsByFileName->keys();
        m_fileNames.sort();
    }
    const QString slashed = QString(name).replace(u'\\', u'/');
    const QString fileName = fold(slashed.section(u'/', -1));
    QString better = m_pathsByFileName->value(
        m_pathsByFileName->contains(fileName) ? fileName : m_findings.closest(fileName, m_fileNames));
    if (const QString beside = folderOf(*site.path) + u'/'; better.startsWith(beside))
        better.remove(0, beside.size());

    const bool leadsOut = slashed.startsWith(u'/') || slashed.mid(1, 2) == u":/" ||
                          QDir::cleanPath(u"./"_s + folderOf(*site.path) + u'/' + slashed).startsWith(u"../");
    const QString message = leadsOut
                                ? Tr::tr("the %1 \"%2\" is outside the world's folder, where nothing is read")
                                : Tr::tr("the %1 \"%2\" is missing");
    offerWord(m_findings.error(site, message.arg(what, brief(name)) + didYouMean(better), line), site, line,
              name, better);
}

void FileCheck::image(const Site& site, int line, const QString& name)
{
    const QString path = find(site, line, Tr::tr("image"), name);
    if (path.isEmpty() || m_opened.contains(path))
        return;
    m_opened.insert(path);
    if (const Result<QImage> image = m_findings.world.assets().image(path); !image)
        m_findings.error(site, Tr::tr("cannot use the image \"%1\": %2").arg(path, image.error()), line);
}

void FileCheck::sprite(const Site& site, const QString& name)
{
    const std::optional<TileName> named = parseTileName(name);
    if (!named) {
        if (m_findings.definition.tilesets().contains(fold(name)))
            m_findings.error(site, Tr::tr("\"%1\" is a tileset; say which tile, as in \"%1 0\"").arg(name));
        else
            image(site, nameLine, name);
        return;
    }
    const auto& [tilesetName, tile] = *named;
    const Id id = m_findings.definition.currentId(fold(tilesetName));
    if (!m_findings.definition.tilesets().contains(id)) {
        const std::set<Id>& known = m_findings.definition.tilesets();
        if (tilesetName.contains(u'.'))
            image(site, nameLine, tilesetName);
        else
            m_findings.unknown(site, nameLine, Tr::tr("tileset"), tilesetName, {known.begin(), known.end()});
        return;
    }
    if (!m_tilesets.contains(id))
        m_tilesets.insert(
            id, loadTileset(m_findings.world, id, u"img", id, tileSizeOf(m_findings.definition, id)));
    const std::optional<Tileset>& tileset = m_tilesets[id];
    if (!tileset || tileset->imagePath.isEmpty())
        return;
    if (const auto picture = m_findings.world.assets().image(tileset->imagePath);
        picture && tileset->sourceOf(tile, picture->size()).isEmpty())
        m_findings.warning(site, Tr::tr("the tileset \"%1\" has no tile %2").arg(id).arg(tile));
}

void FileCheck::layer(const Site& site, int line, const QString& name, bool isLowest)
{
    const QString path = find(site, line, Tr::tr("layer"), name);
    if (path.isEmpty())
        return;
    const auto layer = m_findings.world.assets().layer(path, isLowest);
    if (layer)
        return;
    if (layer.failure().line > 0)
        m_findings.problems.push_back({{Severity::Error, {path, layer.failure().line}, layer.error()}});
    else
        m_findings.error(site, Tr::tr("cannot use the layer \"%1\": %2").arg(path, layer.error()), line);
}

const std::optional<QStringList>& FileCheck::script(const QString& path)
{
    const auto [entry, isNew] = m_scripts.try_emplace(path);
    if (!isNew || path.isEmpty())
        return entry->second;
    // Any word of a script may be a property that it uses, or an object that it moves.
    static const QRegularExpression word(uR"([\w-]+)"_s, QRegularExpression::UseUnicodePropertiesOption);
    const QString text = fold(QString::fromUtf8(m_findings.world.files().read(path).valueOr({})));
    for (const QRegularExpressionMatch& match : word.globalMatch(text))
        m_usage.scriptWords.insert(match.captured());
    if (const Result<QStringList> functions = scriptFunctions(m_findings.world, path))
        entry->second = *functions;
    else
        m_findings.problems.push_back(
            {{Severity::Error, {path, std::max(1, functions.failure().line)}, functions.error()}});
    return entry->second;
}

} // namespace ws::checking
