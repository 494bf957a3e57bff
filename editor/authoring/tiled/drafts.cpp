#include "editor/authoring/tiled/drafts.h"

#include "core/files/edited_source.h"
#include "editor/authoring/check/check.h"

#include <QRegularExpression>
#include <algorithm>

namespace ws::tiled {
namespace {

const QString keptPrefix = u"tiled-"_s;
/// Mending one property can uncover a fault in another.
constexpr int mendingRounds = 4;

auto findNamed(PropertyList& properties, const QString& name)
{
    return std::find_if(properties.begin(), properties.end(),
                        [&](const auto& each) { return each.first == name; });
}

void addCustom(Importing& importing, const Element& element, const QString& prefix,
               const QHash<int, Id>& objectIds, QMap<QString, QString>& values)
{
    static const QRegularExpression unfit(u"[\\s:#{}\\x00-\\x1f]+"_s);
    for (const Element& property : element.children) {
        if (property.name != u"property")
            continue;
        const QString name = prefix + fold(property.string("name").trimmed()).replace(unfit, u"-"_s);
        const QString type = property.string("type");
        if (name.isEmpty() || property.child("property") || type == u"class") {
            addCustom(importing, property, name + u'.', objectIds, values);
            continue;
        }
        QString value = property.has("value") ? property.string("value") : property.text;
        if (type == u"bool")
            value = yesNo(isYes(value));
        else if (type == u"object")
            value = objectIds.value(value.toInt());
        else if (type == u"file" && !value.isEmpty())
            importing.warn(Tr::tr("The files that the property \"%1\" names are not copied.").arg(name));
        values.insert(name, value.trimmed());
    }
}

void setAside(Importing& importing, Draft& draft, QString& name)
{
    QString kept = keptPrefix + name;
    while (findNamed(draft.custom, kept) != draft.custom.end())
        kept.prepend(keptPrefix);
    importing.warn(Tr::tr("The property \"%1\" is kept as \"%2\" where this world could not use it as it is.")
                       .arg(name, kept));
    name = kept;
}

/// Those that would change what the sheet is or where it stands, or that it has already.
void setAsideClashes(Importing& importing, Draft& draft)
{
    static const QStringList structural{u"patch"_s,   u"between"_s,       u"map"_s,
                                        u"overlay"_s, u"tiles"_s,         u"origin"_s,
                                        u"opacity"_s, u"hidden-layers"_s, u"locked-layers"_s};
    const bool isMap = draft.id == importing.place();
    for (auto& [name, value] : draft.custom) {
        const bool isStructural = isMap ? structural.contains(name) : name == structural.first();
        if (isStructural || !isInherited(name) || name.startsWith(u"ws.") ||
            findNamed(draft.own, name) != draft.own.end())
            setAside(importing, draft, name);
    }
}

QByteArray sheetOf(const Draft& draft)
{
    return writeSheet(PropertyList{{u"id"_s, draft.id}} + draft.own + draft.custom).toUtf8();
}

std::vector<Problem> problemsWith(const World& world, const Imported& imported)
{
    auto files = std::make_shared<EditedSource>(
        std::shared_ptr<const FileSource>(std::shared_ptr<void>(), &world.files()));
    const auto trial = std::make_shared<World>(world, files);
    for (auto file = imported.files.begin(); file != imported.files.end(); ++file)
        files->write(file.key(), file.value());
    trial->refresh(imported.files.keys());
    return checkWorld(trial);
}

/// False if it cannot be mended.
bool mend(Importing& importing, Draft& draft, const QString& property)
{
    if (const auto custom = findNamed(draft.custom, property); custom != draft.custom.end()) {
        setAside(importing, draft, custom->first);
        return true;
    }
    QString& base = draft.own.first().second;
    if (draft.id == importing.place() || base == u"scenery")
        return false;
    importing.warn(
        Tr::tr("Objects of the class \"%1\" that lack what that base needs are scenery.").arg(base));
    base = u"scenery"_s;
    if (findNamed(draft.custom, u"solid"_s) == draft.custom.end())
        draft.custom.emplace_back(u"solid"_s, yesNo(false));
    return true;
}

} // namespace

PropertyList customProperties(Importing& importing, std::initializer_list<const Element*> elements,
                              const QHash<int, Id>& objectIds)
{
    QMap<QString, QString> values;
    for (const Element* element : elements)
        addCustom(importing, *element, {}, objectIds, values);
    return {values.constKeyValueBegin(), values.constKeyValueEnd()};
}

void addDrafts(Importing& importing, std::vector<Draft> drafts)
{
    QHash<QString, Draft*> byPath;
    bool mayBeWrong = false;
    for (Draft& draft : drafts) {
        setAsideClashes(importing, draft);
        byPath.insert(importing.pathOf(importing.addFile(draft.id, u".oi"_s, sheetOf(draft), draft.folder)),
                      &draft);
        const QString& base = draft.own.first().second;
        mayBeWrong = mayBeWrong || !draft.custom.isEmpty() || (base != u"scenery" && base != u"map");
    }
    for (int round = 0; round < mendingRounds && std::exchange(mayBeWrong, false); ++round) {
        QSet<std::pair<QString, QString>> mended;
        for (const Problem& problem : problemsWith(importing.world(), importing.result())) {
            const QString& path = problem.diagnostic.where.path;
            Draft* draft = byPath.value(path);
            if (draft == nullptr || problem.diagnostic.severity != Severity::Error ||
                mended.contains({path, problem.property}))
                continue;
            mended.insert({path, problem.property});
            mayBeWrong = mend(importing, *draft, problem.property) || mayBeWrong;
            importing.result().files.insert(path, sheetOf(*draft));
        }
    }
}

} // namespace ws::tiled
