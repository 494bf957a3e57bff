#include "editor/panels/property_row.h"

#include "editor/pickers/fields.h"
#include "editor/views/story/wording.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QContextMenuEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace ws {

PropertyRow::PropertyRow(Workbench& workbench, const FormRow& row, QWidget* parent)
    : QWidget(parent), m_workbench(workbench), m_row(row), m_label(makePlainLabel(row.name)),
      m_field(makeField(workbench, {}, row.name, row.info)), m_revert(new QToolButton)
{
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_label->setWordWrap(isRuleName(row.name));
    m_label->setMinimumHeight(fontMetrics().height() + 7);
    m_field->setObjectName(row.name);
    m_field->setAccessibleName(row.name);
    m_revert->setObjectName(u"revert "_s + row.name);
    m_revert->setIcon(icon(u"arrow-counterclockwise"_s));
    m_revert->setIconSize({12, 12});
    m_revert->setFixedSize(20, 20);
    m_revert->setToolTip(tr("Remove this value, and use the inherited or usual one"));
    QSizePolicy keepsItsRoom = m_revert->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_revert->setSizePolicy(keepsItsRoom);
    m_revert->setAutoRaise(true);
    m_revert->setFocusPolicy(Qt::NoFocus);
    connect(m_revert, &QToolButton::clicked, this, &PropertyRow::revertRequested);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 1, 2, 1);
    layout->setHorizontalSpacing(3);
    layout->setVerticalSpacing(0);
    // A rule's event, or a name that is too long for its column, has a line of its own, over the field.
    const int labelWidth = fontMetrics().horizontalAdvance(u"exit.northwest"_s);
    if (isRuleName(row.name) || fontMetrics().horizontalAdvance(row.name) > labelWidth)
        layout->addWidget(m_label, 0, 0, 1, 3);
    else
        layout->addWidget(m_label, 1, 0, Qt::AlignTop);
    layout->addWidget(m_field, 1, 1);
    layout->addWidget(m_revert, 1, 2, Qt::AlignTop);
    layout->setColumnMinimumWidth(0, labelWidth);
    layout->setColumnStretch(1, 1);
    if (auto* line = m_field->findChild<QLineEdit*>()) {
        line->installEventFilter(this);
        connect(line, &QLineEdit::textChanged, this, [this, line] {
            if (m_value && line->hasFocus())
                setGrey(!m_value->isOwn && m_field->value() == m_value->value.value_or(QString()));
        });
    }
}

void PropertyRow::showValue(const Id& owner, const FormValue& value)
{
    if (std::exchange(m_owner, owner) != owner)
        m_wasClicked = false;
    if (isRuleName(m_row.name)) {
        const Definition& definition = m_workbench.document().definition();
        m_label->setText(story::eventTitle(definition, definition.kind(owner), m_row.name));
    }
    m_field->setOwner(owner);
    if (value.value)
        m_field->setValue(*value.value);
    else
        m_field->setMixed();

    setGrey(!value.isOwn);
    m_revert->setVisible(value.isOwn);
    m_value = value;
    if (!m_origin && !value.inheritedFrom.isEmpty())
        m_origin = addNote(2);
    if (m_origin) {
        m_origin->setText(tr("from %1").arg(value.inheritedFrom));
        m_origin->setVisible(!value.inheritedFrom.isEmpty());
    }
    if (m_field->hasFocus())
        emit pointedAt();
}

void PropertyRow::setGrey(bool isGrey)
{
    if (std::exchange(m_isGrey, isGrey) != isGrey)
        setTone(this, isGrey ? Tone::Muted : Tone::Plain);
}

QLabel* PropertyRow::addNote(int row)
{
    QLabel* note = makePlainLabel();
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    note->setFont(small);
    static_cast<QGridLayout*>(layout())->addWidget(note, row, 1);
    return note;
}

void PropertyRow::showProblem(const Diagnostic* problem)
{
    if (problem && !m_problem) {
        m_problem = addNote(3);
        m_problem->setObjectName(u"problem "_s + m_row.name);
        m_problem->setWordWrap(true);
    }
    if (problem) {
        m_problem->setText(problem->message.left(200));
        setTone(m_problem, problem->severity == Severity::Error ? Tone::Error : Tone::Warning);
    }
    if (m_problem)
        m_problem->setVisible(problem != nullptr);
}

void PropertyRow::noteFocus(QWidget* focused)
{
    // Typing then replaces a value that is not the object's own. Later, since a click moves the cursor.
    if (auto* line = qobject_cast<QLineEdit*>(focused); line && m_value && !m_value->isOwn) {
        QTimer::singleShot(0, line, [line, shown = line->text()] {
            if (line->hasFocus() && line->text() == shown)
                line->selectAll();
        });
    }
    emit pointedAt();
}

QString PropertyRow::help() const
{
    QString text = u"%1: %2"_s.arg(
        m_row.name, m_row.info ? m_row.info->help() : tr("Your own property, for rules and texts to use."));
    if (m_value && !m_value->inheritedFrom.isEmpty())
        text += u' ' + tr("Inherited from %1.").arg(m_value->inheritedFrom);
    return text;
}

bool PropertyRow::eventFilter(QObject* watched, QEvent* event)
{
    // A new object's name has the focus already, and people click it all the same.
    if (event->type() == QEvent::MouseButtonPress && !std::exchange(m_wasClicked, true) &&
        !static_cast<QLineEdit*>(watched)->isModified())
        noteFocus(static_cast<QLineEdit*>(watched));
    return false;
}

void PropertyRow::enterEvent(QEnterEvent* /*event*/)
{
    emit pointedAt();
}

void PropertyRow::contextMenuEvent(QContextMenuEvent* event)
{
    const FormValue value = m_value.value_or(FormValue());
    QMenu menu;
    menu.addAction(tr("Override with This Value"), this, [&] { emit m_field->edited(*value.value); })
        ->setEnabled(value.value && !value.inheritedFrom.isEmpty());
    menu.addAction(tr("Revert"), this, &PropertyRow::revertRequested)->setEnabled(value.isOwn);
    if (!value.inheritedFrom.isEmpty()) {
        menu.addAction(tr("Go to %1").arg(value.inheritedFrom), this, [&] {
            emit m_workbench.navigator().propertyRequested(value.inheritedFrom, m_row.name);
        });
    }
    menu.exec(event->globalPos());
}

} // namespace ws
