#include "editor/workbench/workbench.h"

#include <QAction>
#include <QTextDocument>
#include <QWidget>

namespace ws {

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text
                          : u"<span style='white-space:pre-wrap'>%1</span>"_s.arg(text.toHtmlEscaped());
}

QString plainMenuText(const QString& text)
{
    return text.simplified().replace(u'&', u"&&"_s);
}

QString typedText(const QTextDocument& document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

QAction* addCommand(Workbench& workbench, Workbench::Menu menu, const QString& section, const QString& text,
                    const QString& iconName, const QKeySequence& keys, const std::function<void()>& run,
                    bool onToolBar)
{
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, workbench.window());
    action->setShortcut(keys);
    QObject::connect(action, &QAction::triggered, action, run);
    workbench.addCommand(menu, action, section, onToolBar);
    return action;
}

} // namespace ws
