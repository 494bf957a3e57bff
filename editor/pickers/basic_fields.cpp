#include "editor/pickers/basic_fields.h"

#include "core/sheet/values.h"
#include "editor/workbench/workbench.h"

#include <QAbstractTextDocumentLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QtMath>

namespace ws {

FlagField::FlagField(QWidget* parent) : ValueField(parent), m_box(new QCheckBox)
{
    fillWith(m_box);
    connect(m_box, &QCheckBox::clicked, this, [this] {
        m_box->setTristate(false);
        emit edited(value());
    });
}

QString FlagField::value() const
{
    return yesNo(m_box->checkState() == Qt::Checked);
}

void FlagField::setValue(const QString& value)
{
    m_box->setCheckState(isYes(value) ? Qt::Checked : Qt::Unchecked);
    m_box->setTristate(false);
}

void FlagField::setMixed()
{
    m_box->setCheckState(Qt::PartiallyChecked);
}

ChoiceField::ChoiceField(std::function<QStringList()> choices, QWidget* parent)
    : ValueField(parent), m_choices(std::move(choices)), m_box(new QComboBox)
{
    fillWith(m_box);
    m_box->setFocusPolicy(Qt::StrongFocus);
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_box->setMinimumContentsLength(6);
    m_box->installEventFilter(this);
    connect(m_box, &QComboBox::textActivated, this, &ValueField::edited);
    ChoiceField::setValue({});
}

QString ChoiceField::value() const
{
    return m_box->currentText();
}

void ChoiceField::setValue(const QString& value)
{
    m_box->setPlaceholderText({});
    QStringList choices = m_choices();
    if (!value.isEmpty() && !choices.contains(value, Qt::CaseInsensitive))
        choices.append(value);
    if (std::exchange(m_listed, choices) != choices) {
        m_box->clear();
        m_box->addItems(choices);
    }
    m_box->setCurrentIndex(m_box->findText(value, Qt::MatchFixedString));
}

void ChoiceField::setMixed()
{
    setValue({});
    m_box->setPlaceholderText(tr("(several values)"));
}

bool ChoiceField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Scrolling through a form must not change what it passes.
    if (event->type() != QEvent::Wheel)
        return false;
    event->ignore();
    return true;
}

TextField::TextField(QWidget* parent) : ValueField(parent), m_text(new QPlainTextEdit)
{
    fillWith(m_text);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_text->document()->setDocumentMargin(3);
    m_text->viewport()->installEventFilter(this);
    connect(m_text, &QPlainTextEdit::textChanged, this, [this] {
        fitHeight();
        if (!m_showing)
            emit typed(value());
    });
    const auto settle = [this] {
        if (std::exchange(m_settled, value()) != value())
            emit edited(value());
    };
    watchSettling(m_text, settle, [] { return false; });
    fitHeight();
}

QString TextField::value() const
{
    return typedText(*m_text->document()).trimmed();
}

void TextField::setValue(const QString& value)
{
    const QScopedValueRollback showing(m_showing, true);
    m_text->setPlaceholderText({});
    // A sheet drops the blanks at the end of a line, which the user may be about to type after.
    const bool isWhatWasTyped = m_text->hasFocus() && value.simplified() == this->value().simplified() &&
                                value.count(u'\n') == this->value().count(u'\n');
    if (!isWhatWasTyped && value != typedText(*m_text->document())) {
        m_text->setPlainText(value);
        if (m_text->hasFocus())
            m_text->moveCursor(QTextCursor::End);
    }
    m_settled = this->value();
}

void TextField::setMixed()
{
    setValue({});
    m_text->setPlaceholderText(tr("(several values)"));
}

bool TextField::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // The text is wrapped anew only after this event.
    if (event->type() == QEvent::Resize)
        QMetaObject::invokeMethod(this, &TextField::fitHeight, Qt::QueuedConnection);
    return false;
}

void TextField::fitHeight()
{
    const QTextDocument& text = *m_text->document();
    const int tallest = 11 * m_text->fontMetrics().lineSpacing();
    // The last block's height includes the bottom margin.
    qreal height = text.documentMargin() + 2;
    for (QTextBlock block = text.begin(); block.isValid() && height <= tallest; block = block.next())
        height += text.documentLayout()->blockBoundingRect(block).height();
    m_text->setVerticalScrollBarPolicy(height > tallest ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    m_text->setFixedHeight(qMin(qCeil(height), tallest) + 2 * m_text->frameWidth());
}

SummaryField::SummaryField(const QIcon& icon, Summarize summarize, Id owner,
                           const std::function<void(const Id&)>& open)
    : m_summarize(summarize), m_button(new QPushButton(icon, {})), m_owner(std::move(owner))
{
    fillWith(m_button);
    m_button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_button, &QPushButton::clicked, this, [this, open] { open(Id(m_owner)); });
}

void SummaryField::setValue(const QString& value)
{
    if (std::exchange(m_value, value) != value)
        m_summary = value.isEmpty() ? tr("Edit…") : m_summarize(value);
    showSummary();
}

void SummaryField::showSummary()
{
    m_button->setText(plainMenuText(fontMetrics().elidedText(m_summary, Qt::ElideRight, width() - 36)));
    m_button->setToolTip(plainToolTip(m_value.left(1000)));
}

void SummaryField::resizeEvent(QResizeEvent* /*event*/)
{
    showSummary();
}

} // namespace ws
