#include "editor/pickers/line_field.h"

#include "editor/pickers/completer.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStringListModel>
#include <algorithm>

namespace ws {

class LineField::Offered : public QStringListModel {
public:
    explicit Offered(LineField* field) : QStringListModel(field), m_field(*field) {}

    QVariant data(const QModelIndex& index, int role) const override
    {
        const QVariant value = QStringListModel::data(index, Qt::EditRole);
        return role == Qt::EditRole ? value : m_field.lookOf(value.toString(), role);
    }

private:
    const LineField& m_field;
};

LineField::LineField(QWidget* parent) : ValueField(parent), m_line(new QLineEdit)
{
    fillWith(m_line);
    m_line->installEventFilter(this);
    connect(m_line, &QLineEdit::returnPressed, this, &LineField::settle);
    connect(m_line, &QLineEdit::textEdited, this, &LineField::suggest);
    watchSettling(m_line, [this] { settle(); }, [this] { return value() != m_settled; });
}

QString LineField::value() const
{
    return m_line->text().trimmed();
}

void LineField::setValue(const QString& value)
{
    m_line->setPlaceholderText(m_hint);
    if (value != m_line->text()) {
        m_line->setText(value);
        m_line->setCursorPosition(m_line->hasFocus() ? value.size() : 0);
    }
    m_settled = this->value();
}

void LineField::setMixed()
{
    setValue({});
    m_line->setPlaceholderText(tr("(several values)"));
}

void LineField::setHint(const QString& hint)
{
    m_hint = hint;
    m_line->setPlaceholderText(hint);
}

void LineField::setSuggestions(Suggestions suggestions)
{
    m_suggestions = std::move(suggestions);
}

QAction* LineField::addButton(const QIcon& icon, const QString& text, const std::function<void()>& clicked)
{
    QAction* action = m_line->addAction(icon, QLineEdit::TrailingPosition);
    action->setText(text);
    connect(action, &QAction::triggered, this, clicked);
    return action;
}

void LineField::choose(const QString& value)
{
    m_line->setText(value);
    settle();
}

bool LineField::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_line)
        return false;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape && value() != m_settled) {
        m_line->setText(m_settled);
        return true;
    }
    if (key == Qt::Key_Down || (event->type() == QEvent::MouseButtonRelease && value().isEmpty()))
        suggest(value() == m_settled ? QString() : value());
    return key == Qt::Key_Down && m_suggestions;
}

QVariant LineField::lookOf(const QString& suggestion, int role) const
{
    return role == Qt::DisplayRole ? suggestion : QVariant();
}

void LineField::suggestAgain()
{
    if (m_asked && m_line->hasFocus())
        suggest(QString(*m_asked));
}

void LineField::suggest(const QString& typed)
{
    if (!m_suggestions)
        return;
    if (!m_completer) {
        m_offered = new Offered(this);
        m_completer = makeCompleter(m_line, m_offered);
        m_completer->setMaxVisibleItems(12);
        m_completer->popup()->setIconSize({16, 16});
        connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &LineField::choose);
    }
    m_asked = typed;
    const QStringList offered = m_suggestions(typed);
    if (offered.isEmpty() || offered == QStringList{value()}) {
        m_completer->popup()->hide();
    } else if (offered != m_offered->stringList() || !m_completer->popup()->isVisible()) {
        m_offered->setStringList(offered);
        const int width = std::clamp(m_completer->popup()->sizeHintForColumn(0) + 24, m_line->width(),
                                     qMax(m_line->width(), 360));
        m_completer->complete(QRect(0, 0, width, m_line->height()));
        // Enter keeps what was typed, unless the user moves into the list.
        m_completer->popup()->setCurrentIndex({});
    }
}

void LineField::settle()
{
    // The list passes Enter on to the line before it gives its own choice.
    const bool isListOpen = m_completer && m_completer->popup()->isVisible();
    if (isListOpen && m_completer->popup()->currentIndex().isValid())
        m_line->setText(m_completer->popup()->currentIndex().data(Qt::EditRole).toString());
    if (isListOpen)
        m_completer->popup()->hide();
    m_asked.reset();
    // The same words, typed again, may by now be the name of something.
    const bool wasTyped = m_line->isModified() || value() != m_settled;
    m_line->setModified(false);
    if (const QString meant = wasTyped ? meaningOf(value()) : value(); meant != value())
        m_line->setText(meant);
    if (std::exchange(m_settled, value()) != value())
        emit edited(value());
}

LineField::Suggestions suggestionsFrom(const QStringList& words)
{
    return [words](const QString& typed) { return words.filter(typed.trimmed(), Qt::CaseInsensitive); };
}

} // namespace ws
