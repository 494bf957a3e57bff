#pragma once

#include "core/files/result.h"

#include <QHash>
#include <vector>

namespace ws::tiled {

/// A part of one of Tiled's files. JSON is given the shape that TMX has, so that one reader serves both.
/// Elements that only wrap a list, such as `properties`, are left out.
struct Element {
    QString name;
    int line = 0; ///< 0 in JSON.
    QHash<QString, QString> attributes;
    QString text;
    std::vector<quint32> gids; ///< Of layer data that is listed tile by tile.
    std::vector<Element> children;

    bool has(const char* attribute) const { return attributes.contains(QLatin1StringView(attribute)); }
    QString string(const char* attribute) const { return attributes.value(QLatin1StringView(attribute)); }
    /// Never further from 0 than ten million, so that no sum of them overflows.
    double number(const char* attribute, double otherwise = 0) const;
    int integer(const char* attribute, int otherwise = 0) const;
    bool flag(const char* attribute, bool otherwise = false) const;
    /// The first child of that name, or an element with no name.
    const Element& child(const char* childName) const;
    explicit operator bool() const { return !name.isEmpty(); }
};

/// XML or JSON. `rootName` is what the file has to be: a map, tileset or template.
Result<Element> parseElement(const QByteArray& bytes, const QString& rootName);
Result<Element> parseJsonElement(const QByteArray& bytes);

} // namespace ws::tiled
