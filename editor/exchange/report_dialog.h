#pragma once

#include <QStringList>

class QWidget;

namespace ws {

/// A headline over a list of any length, all as plain text that can be copied.
void showReport(QWidget* parent, const QString& title, const QString& headline, const QStringList& lines);

} // namespace ws
