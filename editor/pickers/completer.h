#pragma once

class QCompleter;
class QStringListModel;
class QWidget;

namespace ws {

/// Lists all of `offered` for `editor`. A click elsewhere closes the list and does what it would have done.
QCompleter* makeCompleter(QWidget* editor, QStringListModel* offered);

} // namespace ws
