#include "editor/authoring/tiled/element.h"

#include "core/files/text_file.h"

#include <QXmlStreamReader>
#include <algorithm>
#include <cmath>

namespace ws::tiled {
namespace {

constexpr int deepestElement = 64;
constexpr double largestNumber = 1e7;

bool isWrapper(QStringView name)
{
    return name == u"properties" || name == u"wangsets" || name == u"terraintypes" || name == u"animation";
}

void readChildren(QXmlStreamReader& xml, Element& element, int depth);

Element readElement(QXmlStreamReader& xml, int depth)
{
    Element element{xml.name().toString(), static_cast<int>(xml.lineNumber())};
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element.attributes.insert(attribute.name().toString(), attribute.value().toString());
    readChildren(xml, element, depth);
    return element;
}

void readChildren(QXmlStreamReader& xml, Element& element, int depth)
{
    if (depth > deepestElement)
        xml.raiseError(Tr::tr("Elements nest deeper than the limit of %1.").arg(deepestElement));
    const bool holdsCells = element.name == u"data" || element.name == u"chunk";
    while (!xml.hasError() && xml.readNext() != QXmlStreamReader::EndElement) {
        if (xml.isCharacters()) {
            element.text += xml.text();
        } else if (!xml.isStartElement()) {
            continue;
        } else if (holdsCells && xml.name() == u"tile") {
            element.gids.push_back(xml.attributes().value("gid"_L1).toUInt());
            xml.skipCurrentElement();
        } else if (isWrapper(xml.name())) {
            readChildren(xml, element, depth + 1);
        } else {
            element.children.push_back(readElement(xml, depth + 1));
        }
    }
}

Result<Element> parseXmlElement(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        // Tiled writes none, and a few lines of them can expand to gigabytes.
        if (!xml.entityDeclarations().isEmpty())
            xml.raiseError(Tr::tr("Entity declarations are not allowed."));
    }
    Element root = xml.hasError() ? Element() : readElement(xml, 0);
    if (xml.hasError())
        return Failure{Tr::tr("the XML cannot be read: %1").arg(xml.errorString()),
                       static_cast<int>(xml.lineNumber())};
    return root;
}

} // namespace

double Element::number(const char* attribute, double otherwise) const
{
    bool isNumber = false;
    const double value = string(attribute).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::clamp(value, -largestNumber, largestNumber) : otherwise;
}

int Element::integer(const char* attribute, int otherwise) const
{
    return static_cast<int>(number(attribute, otherwise));
}

bool Element::flag(const char* attribute, bool otherwise) const
{
    return has(attribute) ? string(attribute) == u"1" || string(attribute) == u"true" : otherwise;
}

const Element& Element::child(const char* childName) const
{
    static const Element none;
    const auto found = std::find_if(children.begin(), children.end(), [&](const Element& each) {
        return each.name == QLatin1StringView(childName);
    });
    return found == children.end() ? none : *found;
}

Result<Element> parseElement(const QByteArray& bytes, const QString& rootName)
{
    const Result<TextFile> marked = QStringConverter::encodingForData(bytes) ? decodeText(bytes) : Failure();
    const QByteArray plain = marked ? marked->text.toUtf8() : bytes;
    const bool isJson = plain.left(4096).trimmed().startsWith('{');
    Result<Element> root = isJson ? parseJsonElement(plain) : parseXmlElement(bytes);
    if (!root)
        return root;
    // Older versions of Tiled did not say in JSON what a file is.
    if (root->name.isEmpty() && (root->has("tilewidth") || root->child("object")))
        root->name = rootName;
    if (root->name != rootName)
        return Failure{Tr::tr("this is not a Tiled %1").arg(rootName)};
    return root;
}

} // namespace ws::tiled
