#include "editor/views/rooms/diagram_painter.h"

#include "editor/edits/objects.h"
#include "editor/workbench/workbench.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

namespace ws::rooms {
namespace {

constexpr double leastZoomForLabels = 0.55;
constexpr double leastZoomForNames = 0.42;
constexpr double stubLength = 22;
constexpr int thingsNamed = 4;

const QColor oneWayColour(0xd9, 0x77, 0x06);
const QColor brokenColour(0xdc, 0x26, 0x26);
const QColor darkRoomColour(0x2b, 0x2f, 0x45);
const QColor startColour(0x16, 0xa3, 0x4a);

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

bool touchesAny(const QRectF& area, const QList<QRectF>& others)
{
    return std::ranges::any_of(others, [&](const QRectF& other) { return other.intersects(area); });
}

/// The ways of one side of a link, briefly: "N, up, xyzzy".
QString waysLabel(const std::vector<Passage>& passages)
{
    QStringList ways;
    for (const Passage& passage : passages) {
        const Direction* direction = findDirection(passage.way);
        if (!passage.way.isEmpty())
            ways << (direction && !direction->step.isNull() ? direction->abbreviation.toUpper()
                                                            : passage.way);
    }
    return ways.join(u", ");
}

class DiagramPainter {
public:
    DiagramPainter(QPainter& painter, const Definition& definition, const RoomDiagram& diagram,
                   const DiagramLook& look)
        : m_painter(painter), m_definition(definition), m_diagram(diagram), m_look(look),
          m_ink(look.palette.color(QPalette::Text)),
          m_accent(look.palette.color(QPalette::Active, QPalette::Highlight)),
          m_around(placeAround(definition, look.thing))
    {
    }

    void paint()
    {
        paintLinks(false);
        const Id start = m_diagram.startPlace();
        const QRectF reach =
            m_look.visible.adjusted(-pitch.width(), -pitch.height(), pitch.width(), pitch.height());
        QStringList shown;
        for (const auto& [place, position] : m_diagram.positions().asKeyValueRange()) {
            if (reach.contains(position) || m_look.selected.contains(place))
                shown << place;
        }
        shown.sort();
        for (const Id& place : shown) {
            paintLooseEnds(place);
            paintBox(place, place == start);
            m_boxes << m_diagram.box(place).adjusted(4, 1, -4, -1);
        }
        paintLinks(true);
        paintLabels();
        if (m_look.zoom < leastZoomForNames)
            paintLandmarks(shown, start);
    }

private:
    struct Label {
        Route::End end;
        QString text;
        QColor colour;
        bool isStrong = false;
    };

    void setFont(double pixels, bool bold = false)
    {
        QFont font = m_painter.font();
        font.setPixelSize(qRound(pixels));
        font.setBold(bold);
        m_painter.setFont(font);
    }

    bool isSingledOut(const Link& link) const
    {
        return &link == m_look.link || (!link.door.isEmpty() && link.door == m_look.thing) ||
               std::ranges::any_of(link.places, [&](const Id& place) {
                   return place == m_look.hovered ||
                          (m_look.selected.size() == 1 && m_look.selected.contains(place));
               });
    }

    void paintLinks(bool singledOut)
    {
        const std::vector<Link>& links = m_diagram.graph().links();
        for (size_t index = 0; index < links.size(); ++index) {
            const Route& route = m_diagram.routes()[index];
            if (route.bounds.intersects(m_look.visible) && isSingledOut(links[index]) == singledOut)
                paintLink(links[index], route, singledOut);
        }
    }

    void paintLink(const Link& link, const Route& route, bool singledOut)
    {
        const QColor colour = link.isOneWay() ? oneWayColour : singledOut ? m_accent : faded(m_ink, 0.55);
        const double width = (&link == m_look.link ? 3.5
                              : singledOut         ? 2.2
                                                   : 1.3) /
                             std::sqrt(std::min(1.0, m_look.zoom));
        const QPen pen(colour, width, link.isOneWay() ? Qt::DashLine : Qt::SolidLine);
        const bool asStubs = route.isFar && !singledOut;
        if (!asStubs)
            m_painter.strokePath(route.path, pen);
        for (const size_t side : {0, 1}) {
            const Route::End& end = route.ends[side];
            QString text = waysLabel(link.leaving[side]);
            if (asStubs && !link.leaving[side].empty()) {
                m_painter.setPen(pen);
                m_painter.drawLine(end.point, end.point + end.heading * stubLength);
                paintArrow({end.point + end.heading * stubLength, -end.heading}, colour);
                text += u" → "_s + displayName(m_definition, link.places[1 - side]);
            } else if (!link.leaving[1 - side].empty()) {
                m_painter.setPen(pen);
                if (asStubs)
                    m_painter.drawLine(end.point, end.point + end.heading * stubLength);
                paintArrow(end, colour);
            }
            if (!text.isEmpty())
                m_labels.push_back({end, text, singledOut || link.isOneWay() ? colour : m_ink, singledOut});
        }
        if (!link.door.isEmpty() && !asStubs)
            paintDoor(link.door, route.path.pointAtPercent(0.5), colour);
    }

    void paintArrow(const Route::End& end, const QColor& colour)
    {
        const QPointF across(-end.heading.y() * 4.5, end.heading.x() * 4.5);
        const QPointF base = end.point + end.heading * 10;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawPolygon(QPolygonF({end.point, base + across, base - across}));
    }

    void paintDoor(const Id& door, QPointF middle, const QColor& colour)
    {
        const QRectF badge(middle - QPointF(11, 11), QSizeF(22, 22));
        m_painter.setPen(QPen(colour, 1.3));
        m_painter.setBrush(m_look.palette.base());
        m_painter.drawRoundedRect(badge, 5, 5);
        const QString name = isYes(m_definition.value(door, u"locked")) ? u"lock-fill"_s
                             : isYes(m_definition.value(door, u"open")) ? u"door-open"_s
                                                                        : u"door-closed"_s;
        icon(name).paint(&m_painter, badge.toRect().adjusted(4, 4, -4, -4));
    }

    void paintLooseEnds(const Id& place)
    {
        const QRectF box = m_diagram.box(place);
        // Ways without a side of their own share one mark for each of: a loop, a refusal, a broken exit.
        std::map<std::tuple<int, int, int>, std::vector<Passage>> marks;
        for (const Passage& passage : m_diagram.graph().looseEnds(place)) {
            const Direction* direction = findDirection(passage.way);
            const QPoint step = direction ? direction->step : QPoint();
            const int sort = !passage.to.isEmpty()                                       ? 0
                             : parseRefusal(m_definition.value(place, passage.property)) ? 1
                                                                                         : 2;
            marks[{sort, step.x(), step.y()}].push_back(passage);
        }
        for (const auto& [key, passages] : marks) {
            const auto [sort, x, y] = key;
            const Route::End end = x != 0 || y != 0
                                       ? Route::End{portOf(box, {x, y}), unitVector(QPoint(x, y))}
                                       : Route::End{{box.left() + 24 + 18 * sort, box.bottom()}, {0, 1}};
            const QColor colour = sort == 2 ? brokenColour : faded(m_ink, 0.55);
            m_painter.setPen(QPen(colour, 1.3));
            m_painter.setBrush(Qt::NoBrush);
            const QPointF tip = end.point + end.heading * 12;
            const QPointF across(-end.heading.y() * 5, end.heading.x() * 5);
            if (sort == 0)
                m_painter.drawEllipse(end.point + end.heading * 6, 7, 7);
            else
                m_painter.drawLines(QList<QLineF>{{end.point, tip}, {tip + across, tip - across}});
            m_labels.push_back({end, waysLabel(passages) + (sort == 2 ? u" ?"_s : QString()), colour});
        }
    }

    QString thingsIn(const Id& place) const
    {
        QStringList names;
        const std::set<Id>& children = m_definition.placed().children(place);
        for (auto child = children.begin(); child != children.end() && names.size() < thingsNamed; ++child) {
            if (*child != m_definition.player())
                names << displayName(m_definition, *child);
        }
        return names.join(u", ").simplified();
    }

    void paintBox(const Id& place, bool isStart)
    {
        const QRectF box = m_diagram.box(place);
        const bool isSelected = m_look.selected.contains(place);
        const bool isDark = isYes(m_definition.value(place, u"dark"));
        m_painter.setPen(QPen(isSelected || place == m_around ? m_accent : faded(m_ink, 0.6),
                              (isSelected          ? 3
                               : place == m_around ? 1.8
                                                   : 1.1) /
                                  std::min(1.0, m_look.zoom)));
        m_painter.setBrush(isDark ? darkRoomColour : m_look.palette.color(QPalette::Button));
        m_painter.drawRoundedRect(box, 7, 7);
        if (m_look.zoom < leastZoomForNames)
            return;

        const QColor ink = isDark ? QColor(Qt::white) : m_look.palette.color(QPalette::ButtonText);
        const bool isClose = m_look.zoom >= leastZoomForLabels;
        const QString things = isClose ? thingsIn(place) : QString();
        QRectF area = box.adjusted(6, 3, -6, -3);
        if (!things.isEmpty()) {
            setFont(11);
            m_painter.setPen(faded(ink, 0.7));
            m_painter.drawText(area, Qt::AlignHCenter | Qt::AlignBottom, elided(things, area.width()));
            area.setBottom(area.bottom() - 14);
        }
        setFont(isClose ? 13 : 19, isClose);
        m_painter.setPen(ink);
        const QString name = elided(displayName(m_definition, place).simplified(), area.width() * 1.7);
        m_painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, name);

        QStringList tags;
        if (isStart)
            tags << Tr::tr("start");
        if (m_definition.kind(place) == Kind::Map)
            tags << Tr::tr("map");
        if (isDark)
            tags << Tr::tr("dark");
        if (!tags.isEmpty() && (isClose || isStart))
            paintTag(box, tags.join(u" · "), isStart ? startColour : QColor(0x5b, 0x61, 0x7d));
    }

    /// From afar no name fits its box, so the best connected places are named in a size that can be read.
    void paintLandmarks(const QStringList& shown, const Id& start)
    {
        QHash<Id, int> ranks;
        for (const Link& link : m_diagram.graph().links()) {
            for (const Id& place : link.places)
                ++ranks[place];
        }
        constexpr int foremost = 1'000'000;
        ranks[start] = foremost;
        ranks[m_around] = foremost + 1;
        ranks[m_look.hovered] = foremost + 2;
        std::vector<std::pair<int, Id>> order;
        for (const Id& place : shown)
            order.emplace_back(-ranks.value(place), place);
        std::ranges::sort(order);

        setFont(11 / m_look.zoom);
        const double gap = 3 / m_look.zoom;
        QList<QRectF> taken;
        for (const auto& [rank, place] : order) {
            const QRectF box = m_diagram.box(place);
            if (touchesAny(box, taken))
                continue;
            const QString name = elided(displayName(m_definition, place).simplified(), 110 / m_look.zoom);
            QRectF label({}, QSizeF(m_painter.fontMetrics().size(0, name)) + QSizeF(2 * gap, 0));
            label.moveCenter(box.center());
            if (touchesAny(label, taken))
                continue;
            taken << label.adjusted(-gap, -gap, gap, gap);
            const bool isDark = isYes(m_definition.value(place, u"dark"));
            m_painter.setPen(QPen(place == m_around ? m_accent
                                  : place == start  ? startColour
                                                    : faded(m_ink, 0.6),
                                  (-rank >= foremost ? 2 : 1) / m_look.zoom));
            m_painter.setBrush(isDark ? darkRoomColour : m_look.palette.color(QPalette::Button));
            m_painter.drawRoundedRect(label.united(box), gap, gap);
            m_painter.setPen(isDark ? QColor(Qt::white) : m_look.palette.color(QPalette::ButtonText));
            m_painter.drawText(label, Qt::AlignCenter, name);
        }
    }

    void paintTag(const QRectF& box, const QString& text, const QColor& colour)
    {
        setFont(9, true);
        const QRectF tag(box.left() + 10, box.top() - 6, m_painter.fontMetrics().horizontalAdvance(text) + 8,
                         13);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawRoundedRect(tag, 4, 4);
        m_painter.setPen(Qt::white);
        m_painter.drawText(tag, Qt::AlignCenter, text);
    }

    QString elided(const QString& text, double width) const
    {
        return m_painter.fontMetrics().elidedText(text.left(200), Qt::ElideRight, static_cast<int>(width));
    }

    /// The places that a label may take, best first: beside its line, then further along it.
    static QList<QRectF> spotsFor(const Route::End& end, QSizeF size)
    {
        QList<QRectF> spots;
        const bool isUpright = std::abs(end.heading.y()) > 2 * std::abs(end.heading.x());
        for (const double distance : {4.0, 18.0}) {
            for (const double side : {1.0, -1.0}) {
                const QPointF at = end.point + end.heading * distance;
                const QPointF outward(std::copysign(size.width() / 2 + 3, end.heading.x()),
                                      std::copysign(size.height() / 2 + 3, end.heading.y()));
                QRectF spot({}, size);
                spot.moveCenter(isUpright
                                    ? at + QPointF(side * (size.width() / 2 + 6), outward.y())
                                    : at + QPointF(outward.x(), -side * (end.heading.y() < -0.3 ? -1 : 1) *
                                                                    (size.height() / 2 + 4)));
                spots << spot;
            }
        }
        return spots;
    }

    /// A label that would cover another is left out, until its place is singled out.
    void paintLabels()
    {
        setFont(m_look.zoom < leastZoomForLabels ? 10 / m_look.zoom : 11);
        QList<QRectF> taken;
        for (const bool strong : {true, false}) {
            for (const Label& label : m_labels) {
                if (label.isStrong != strong || !m_look.visible.contains(label.end.point) ||
                    (!strong && m_look.zoom < leastZoomForLabels))
                    continue;
                const bool isSideways = std::abs(label.end.heading.y()) < 0.3;
                const QString text = elided(label.text, strong       ? 200 / std::min(1.0, m_look.zoom)
                                                        : isSideways ? 76
                                                                     : 104);
                const QList<QRectF> spots =
                    spotsFor(label.end, m_painter.fontMetrics().size(0, text) + QSize(4, 0));
                const auto isFree = [&](const QRectF& spot) { return !touchesAny(spot, taken); };
                auto free = std::ranges::find_if(
                    spots, [&](const QRectF& spot) { return isFree(spot) && !touchesAny(spot, m_boxes); });
                if (free == spots.end())
                    free = std::ranges::find_if(spots, isFree);
                if (free == spots.end())
                    continue;
                taken << *free;
                m_painter.fillRect(*free, faded(m_look.palette.color(QPalette::Base), 0.85));
                m_painter.setPen(label.colour);
                m_painter.drawText(*free, Qt::AlignCenter, text);
            }
        }
    }

    QPainter& m_painter;
    const Definition& m_definition;
    const RoomDiagram& m_diagram;
    const DiagramLook& m_look;
    QColor m_ink;
    QColor m_accent;
    Id m_around; ///< The place of the selected thing.
    std::vector<Label> m_labels;
    QList<QRectF> m_boxes; ///< Less the rim that a label may touch.
};

} // namespace

void paintDiagram(QPainter& painter, const Definition& definition, const RoomDiagram& diagram,
                  const DiagramLook& look)
{
    DiagramPainter(painter, definition, diagram, look).paint();
}

} // namespace ws::rooms
