#pragma once

#include "core/files/result.h"

#include <QPointF>
#include <array>
#include <vector>

/// A Trizbort file as it is drawn, before it means anything to a world.
namespace ws::trizbort {

struct Room {
    QString key; ///< What lines call it.
    QString name;
    QString subtitle;
    QString description;
    QString region;
    QPointF centre;
    bool isDark = false;
    bool isStart = false;
    QStringList objects; ///< Each with the indentation that puts it inside an earlier one.
    int line = 0;
};

struct LineEnd {
    QString room; ///< Empty if it dangles.
    QString port;
    QString label;
};

struct Line {
    std::array<LineEnd, 2> ends;
    QString label;
    QString name;
    QString description;
    bool isOneWay = false;
    bool isDashed = false;
    bool isDoor = false;
    bool isOpen = false;
    bool isLocked = false;
    int line = 0;
};

struct Diagram {
    QString title;
    QString author;
    QString description;
    std::vector<Room> rooms;
    std::vector<Line> lines;
};

Result<Diagram> readDiagram(const QByteArray& bytes);

} // namespace ws::trizbort
