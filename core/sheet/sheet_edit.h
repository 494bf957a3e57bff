#pragma once

#include "core/files/text.h"

#include <utility>

/// Changes to a sheet file's text that touch only the lines that they must.
/// A sheet is addressed by its index in parseSheets(path, text).sheets.
namespace ws {

using PropertyList = QList<std::pair<QString, QString>>;

/// Replaces the value where it stands, or adds the property after the sheet's last. `id` can be set too.
QString withProperty(const QString& text, int sheet, const QString& name, const QString& value);
QString withoutProperty(const QString& text, int sheet, const QString& name);
QString withPropertyRenamed(const QString& text, int sheet, const QString& name, const QString& newName);

/// The sheet's own lines, with the comments directly above it.
QString sheetText(const QString& text, int sheet);
QString withoutSheet(const QString& text, int sheet);

/// New text, with LF line ends: a line or block for each property, in order.
QString writeSheet(const PropertyList& properties);

} // namespace ws
