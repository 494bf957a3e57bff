#include "editor/workbench/controls.h"

#include "editor/workbench/workbench.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace ws {

namespace {

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

} // namespace

QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& triggered)
{
    auto* action = new QAction(info.text, parent);
    action->setObjectName(QLatin1String(info.name));
    if (*info.icon != '\0')
        action->setIcon(icon(QLatin1String(info.icon)));
    action->setShortcut(info.key);
    if (!info.key.isEmpty())
        action->setToolTip(u"%1 (%2)"_s.arg(action->toolTip(), info.key.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, parent, triggered);
    return action;
}

QWidget* makeMenuButton(const ActionInfo& info, QMenu* menu)
{
    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(info.name));
    button->setIcon(icon(QLatin1String(info.icon)));
    button->setText(info.text);
    button->setToolTip(info.text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QBoxLayout* makeRow(const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    return row;
}

QToolBar* makeToolBar(int iconSide)
{
    auto* bar = new QToolBar;
    bar->setIconSize({iconSide, iconSide});
    return bar;
}

QWidget* makeStretch()
{
    auto* stretch = new QWidget;
    stretch->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return stretch;
}

QLabel* makePlainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* makeElidedLabel()
{
    auto* label = new ElidedLabel;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QSpinBox* makeSpinBox(const char* name, int least, int most, int value, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String(name));
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QBoxLayout* makeTightColumn(QWidget* parent)
{
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QPushButton* addDialogButtons(QDialog& dialog, const QString& acceptText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.layout()->addWidget(buttons);
    buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    return buttons->button(QDialogButtonBox::Ok);
}

} // namespace ws
