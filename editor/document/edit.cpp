#include "editor/document/edit.h"

#include "core/files/text_file.h"
#include "editor/document/contents.h"

#include <set>

namespace ws {
namespace {

/// The texts of several files, changed one splice at a time and handed over together.
class Drafts {
public:
    explicit Drafts(const Document& document) : m_document(document) {}

    QString& operator[](const QString& path)
    {
        if (!m_texts.contains(path))
            m_texts.insert(path, m_document.text(path).valueOr({}));
        return m_texts[path];
    }

    FileContents contents() const
    {
        FileContents files;
        for (const auto& [path, text] : m_texts.asKeyValueRange())
            files.insert(path,
                         text.trimmed().isEmpty() ? FileContent() : textContent(m_document, path, text));
        return files;
    }

private:
    const Document& m_document;
    QMap<QString, QString> m_texts;
};

} // namespace

class Edit::Changes {
public:
    Document& document;
    PendingStep step;
};

Edit::Edit(Document& document, const QString& label, const QString& mergeKey)
    : m_changes(new Changes{document, {label, mergeKey}})
{
}

Edit::~Edit()
{
    document().m_contents->takeBack(m_changes->step);
}

Document& Edit::document() const
{
    return m_changes->document;
}

void Edit::commit()
{
    document().m_contents->commit(m_changes->step);
}

void Edit::setProperty(const Id& id, const QString& name, const QString& value)
{
    changeProperties(id, {{name, value}});
}

void Edit::removeProperty(const Id& id, const QString& name)
{
    changeProperties(id, {{name, std::nullopt}});
}

void Edit::setPlacement(const Id& id, const Placement& placement)
{
    const Definition& definition = document().definition();
    const Placement present = definition.placement(id);
    const auto unless = [](bool omitted, const QString& value) {
        return omitted ? std::nullopt : std::optional(value);
    };
    const bool isOffStage = placement.location.isEmpty();
    const bool isDefault =
        isOffStage || placement.relation.isEmpty() ||
        placement.relation == defaultRelation(definition.vocabulary(), definition.kind(placement.location),
                                              definition.value(placement.location, u"holds"));

    // What stays the same keeps the author's spelling.
    PropertyChanges changes;
    const bool staysInHolder = !isOffStage && present.location == placement.location;
    if (!staysInHolder)
        changes.append({u"location"_s, unless(isOffStage, placement.location)});
    if (!staysInHolder || present.relation != placement.relation)
        changes.append({u"relation"_s, unless(isDefault, placement.relation)});
    const QPoint tile = placement.tile.value_or(QPoint());
    changes.append({u"x"_s, unless(!placement.tile, QString::number(tile.x()))});
    changes.append({u"y"_s, unless(!placement.tile, QString::number(tile.y()))});
    changeProperties(id, changes);
}

void Edit::changeProperties(const Id& id, const PropertyChanges& changes)
{
    const Definition& definition = document().definition();
    if (!definition.contains(id))
        return;
    const std::vector<SheetRef> sheets = definition.sheetsOf(id);
    const bool isImplied = sheets.empty() || sheets.front().sheet().isPatch;
    Drafts drafts(document());
    PropertyList forNewSheet;
    for (const auto& [name, value] : changes) {
        const QString folded = fold(name);
        bool isSet = false;
        for (auto source = sheets.rbegin(); source != sheets.rend() && !isSet; ++source) {
            const Property* stated = source->sheet().find(folded);
            const bool isOwnSheet = !source->sheet().isPatch;
            QString& text = drafts[source->file->path];
            if (value && (stated || isOwnSheet)) {
                if (!stated || stated->value != *value)
                    text = withProperty(text, source->index, name, *value);
                isSet = true;
            } else if (stated) {
                text = withoutProperty(text, source->index, name);
                // A sheet that takes its id from its file would go with its last property.
                if (source->file->sheets.size() == 1 && parseSheets(source->file->path, text).sheets.empty())
                    text = writeSheet({{u"id"_s, id}}) + text;
            }
        }
        if (value && !isSet && isImplied)
            forNewSheet.append({name, *value});
    }
    if (!forNewSheet.isEmpty()) {
        forNewSheet = PropertyList{{u"id"_s, id}, {u"base"_s, definition.base(id)}} + forNewSheet;
        drafts[freePath(*document().world(), id + u".oi"_s)] = writeSheet(forNewSheet);
    }
    setFiles(drafts.contents());
}

Id Edit::addObject(const QString& folder, const QString& wantedId, const PropertyList& properties)
{
    const Id id = freeId(document().definition(), wantedId);
    const QString path = (folder.isEmpty() ? folder : folder + u'/') + id + u".oi"_s;
    setText(freePath(*document().world(), path), writeSheet(PropertyList{{u"id"_s, id}} + properties));
    return id;
}

void Edit::removeObjects(const QStringList& ids)
{
    QMap<QString, std::set<int, std::greater<>>> doomed;
    for (const Id& id : ids) {
        for (const SheetRef& source : document().definition().sheetsOf(id))
            doomed[source.file->path].insert(source.index);
    }
    Drafts drafts(document());
    for (const auto& [path, indexes] : doomed.asKeyValueRange()) {
        for (const int index : indexes)
            drafts[path] = withoutSheet(drafts[path], index);
    }
    setFiles(drafts.contents());
}

void Edit::setText(const QString& path, const QString& text)
{
    setFiles({{path, textContent(document(), path, text)}});
}

void Edit::setBytes(const QString& path, const QByteArray& bytes)
{
    setFiles({{path, FileContent(bytes)}});
}

void Edit::removeFile(const QString& path)
{
    setFiles({{path, FileContent()}});
}

void Edit::setLayer(const QString& path, const LayerFile& layer)
{
    setFiles({{path, FileContent(layer)}});
}

void Edit::setImage(const QString& path, const QImage& image)
{
    setFiles({{path, FileContent(path, image)}});
}

void Edit::setFiles(const FileContents& files)
{
    document().m_contents->record(m_changes->step, files);
}

FileContent textContent(const Document& document, const QString& path, const QString& text)
{
    TextFile file = decodeText(document.bytes(path).valueOr({})).valueOr({});
    file.text = text;
    return FileContent(encodeText(file));
}

} // namespace ws
