#include "editor/authoring/trizbort/diagram.h"

#include "core/files/limits.h"
#include "core/sheet/values.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <algorithm>
#include <cmath>

namespace ws::trizbort {
namespace {

class DiagramReader {
public:
    explicit DiagramReader(const QByteArray& bytes) : m_xml(bytes) {}

    Result<Diagram> read()
    {
        if (m_xml.readNextStartElement() && m_xml.name() != u"trizbort")
            return Failure{Tr::tr("this is not a Trizbort map"), lineNumber()};
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"info")
                readInfo();
            else if (m_xml.name() == u"map")
                readMap();
            else
                m_xml.skipCurrentElement();
        }
        if (m_xml.hasError())
            return Failure{Tr::tr("cannot read this Trizbort map: %1").arg(m_xml.errorString()),
                           lineNumber()};
        return std::move(m_diagram);
    }

private:
    int lineNumber() const { return static_cast<int>(m_xml.lineNumber()); }
    QString attribute(const char* name) const
    {
        return m_xml.attributes().value(QLatin1String(name)).toString();
    }
    QString elementText() { return m_xml.readElementText(QXmlStreamReader::SkipChildElements); }

    double coordinate(const char* name) const
    {
        const double value = attribute(name).toDouble();
        return std::isfinite(value) ? std::clamp<double>(value, -limits::coordinate, limits::coordinate) : 0;
    }

    void readInfo()
    {
        while (m_xml.readNextStartElement()) {
            const QString name = m_xml.name().toString();
            const QString text = elementText();
            if (name == u"title")
                m_diagram.title = text.simplified();
            else if (name == u"author")
                m_diagram.author = text.simplified();
            else if (name == u"description")
                m_diagram.description = text;
        }
    }

    void readMap()
    {
        while (m_xml.readNextStartElement()) {
            if (m_diagram.rooms.size() + m_diagram.lines.size() >= limits::objects)
                m_xml.raiseError(Tr::tr("it has more than the limit of %1 objects").arg(limits::objects));
            else if (m_xml.name() == u"room")
                readRoom();
            else if (m_xml.name() == u"line")
                readLine();
            else
                m_xml.skipCurrentElement();
        }
    }

    void readRoom()
    {
        Room room{.key = attribute("id"),
                  .name = attribute("name").simplified(),
                  .subtitle = attribute("subtitle").simplified(),
                  .description = attribute("description"),
                  .region = attribute("region").simplified(),
                  .centre = {coordinate("x") + coordinate("w") / 2, coordinate("y") + coordinate("h") / 2},
                  .isDark = isYes(attribute("isDark")),
                  .isStart = isYes(attribute("isStartRoom")),
                  .line = lineNumber()};
        static const QRegularExpression separator(uR"((?<!\\)\||[\r\n])"_s);
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"objects")
                room.objects += elementText().split(separator).replaceInStrings(u"\\|", u"|");
            else
                m_xml.skipCurrentElement();
        }
        m_diagram.rooms.push_back(std::move(room));
    }

    void readLine()
    {
        Line line{.label = attribute("midText").simplified(),
                  .name = attribute("name").simplified(),
                  .description = attribute("description"),
                  .isOneWay = attribute("flow") == u"oneWay",
                  .isDashed = attribute("style") == u"dashed",
                  .isDoor = isYes(attribute("door")),
                  .isOpen = isYes(attribute("open")),
                  .isLocked = isYes(attribute("locked")),
                  .line = lineNumber()};
        const QString startLabel = attribute("startText").simplified();
        const QString endLabel = attribute("endText").simplified();
        std::map<int, LineEnd> vertices;
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"dock" || m_xml.name() == u"point") {
                const QString index = attribute("index");
                vertices[index.isEmpty() ? static_cast<int>(vertices.size()) : index.toInt()] = {
                    attribute("id"), fold(attribute("port"))};
            }
            m_xml.skipCurrentElement();
        }
        if (!vertices.empty())
            line.ends[0] = vertices.begin()->second;
        if (vertices.size() > 1)
            line.ends[1] = vertices.rbegin()->second;
        line.ends[0].label = startLabel;
        line.ends[1].label = endLabel;
        m_diagram.lines.push_back(std::move(line));
    }

    QXmlStreamReader m_xml;
    Diagram m_diagram;
};

} // namespace

Result<Diagram> readDiagram(const QByteArray& bytes)
{
    return DiagramReader(bytes).read();
}

} // namespace ws::trizbort
