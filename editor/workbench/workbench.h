#pragma once

#include "editor/document/edit.h"
#include "editor/workbench/navigator.h"

#include <QIcon>
#include <QKeySequence>

class QAction;
class QDockWidget;
class QTextDocument;
class QWidget;

namespace ws {

class Renderer;

/// Dragged objects: their ids, one on each line.
inline const QString objectsMimeType = u"application/x-worldsheet-objects"_s;
/// A dragged entry of the palette: the built-in base or template from which to make an object.
inline const QString baseMimeType = u"application/x-worldsheet-base"_s;

/// What the window of one open world offers to the features that are installed in it.
class Workbench {
public:
    enum class Menu { File, Edit, View, World, Map, Play, Help };
    enum class Side { Left, Right, Bottom };

    virtual ~Workbench() = default;

    virtual Document& document() = 0;
    virtual Navigator& navigator() = 0;
    virtual Renderer& renderer() = 0;
    /// The parent for a feature's objects and dialogs. Its children go before the document does.
    virtual QWidget* window() = 0;

    /// Also lists it in the command palette. Actions of one `section` stand together; a section
    /// that ends in `/` is a submenu with that title.
    virtual void addCommand(Menu menu, QAction* action, const QString& section, bool onToolBar = false) = 0;
    /// The panel's objectName keeps its place in the saved layout.
    virtual QDockWidget* addPanel(const QString& title, QWidget* panel, Side side) = 0;

    /// Shows the tab with this key, making it first if need be. Its title and icon are the widget's
    /// windowTitle and windowIcon. A widget that is deleted takes its tab with it.
    virtual QWidget* openTab(const QString& key, const std::function<QWidget*()>& make) = 0;
    virtual QWidget* currentTab() const = 0;

    /// A passing line of plain text in the status bar.
    virtual void showStatus(const QString& text) = 0;
};

/// A Bootstrap icon by name, such as "brush", in the palette's text colour.
QIcon icon(const QString& name);
/// A tooltip that shows a world's text as text.
QString plainToolTip(const QString& text);
/// A world's text for a menu, button or tab, where `&` would mark a key.
QString plainMenuText(const QString& text);
/// With LF line ends. Unlike toPlainText(), it keeps no-break spaces.
QString typedText(const QTextDocument& document);

/// Makes an action that belongs to the window, and adds it as a command. The icon's name may be empty.
QAction* addCommand(Workbench& workbench, Workbench::Menu menu, const QString& section, const QString& text,
                    const QString& iconName, const QKeySequence& keys, const std::function<void()>& run,
                    bool onToolBar = false);

} // namespace ws
