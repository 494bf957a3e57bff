#include "editor/views/story/step_list.h"

#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QAction>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <algorithm>

namespace ws::story {
namespace {

constexpr int indentWidth = 24;

int leftOf(int depth)
{
    return 8 + depth * indentWidth;
}

class StepDelegate : public QStyledItemDelegate {
public:
    explicit StepDelegate(StepList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {100, option.fontMetrics.height() + 10};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const StepList::Entry& entry = m_list.entries()[index.row()];
        const QPalette& palette = option.palette;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected) || option.state.testFlag(QStyle::State_MouseOver)) {
            QColor tint = palette.color(QPalette::Active, QPalette::Highlight);
            tint.setAlpha(option.state.testFlag(QStyle::State_Selected) ? 55 : 20);
            painter->fillRect(option.rect, tint);
        }
        painter->setPen(palette.color(QPalette::Mid));
        for (int depth = 0; depth < entry.row.gap.depth; ++depth)
            painter->drawLine(leftOf(depth) + 7, option.rect.top(), leftOf(depth) + 7, option.rect.bottom());

        QRect area = option.rect.adjusted(leftOf(entry.row.gap.depth), 0, -6, 0);
        icon(entry.problem.isEmpty() ? entry.icon : u"exclamation-triangle-fill"_s)
            .paint(painter, QRect(area.left(), area.top(), 16, area.height()), Qt::AlignCenter,
                   entry.row.isEnd ? QIcon::Disabled : QIcon::Normal);
        area.setLeft(area.left() + indentWidth);
        const auto draw = [&](const QString& text, const QColor& colour, bool isBold) {
            QFont font = option.font;
            font.setBold(isBold);
            font.setItalic(entry.isNote);
            painter->setFont(font);
            painter->setPen(colour);
            const QString shown =
                painter->fontMetrics().elidedText(text.left(400), Qt::ElideRight, area.width());
            painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, shown);
            area.setLeft(area.left() + painter->fontMetrics().horizontalAdvance(shown));
        };
        for (const Phrase& phrase : entry.sentence) {
            if (entry.isNote || entry.row.isEnd)
                draw(phrase.text, toneColor(palette, Tone::Muted), false);
            else if (phrase.role == Phrase::Role::Plain)
                draw(phrase.text, palette.color(QPalette::Text), false);
            else
                draw(phrase.text,
                     toneColor(palette, phrase.role == Phrase::Role::Name ? Tone::Accent : Tone::Literal),
                     phrase.role == Phrase::Role::Name);
        }
        draw(u"    "_s + entry.problem, toneColor(palette, Tone::Error), false);
        painter->restore();
    }

private:
    const StepList& m_list;
};

} // namespace

StepList::StepList(const Outline& outline, QWidget* parent) : QListWidget(parent), m_outline(outline)
{
    setObjectName("steps");
    setAccessibleName(tr("Steps"));
    setItemDelegate(new StepDelegate(*this));
    setUniformItemSizes(true);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void StepList::setEntries(std::vector<Entry> entries, int current)
{
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(entries))
        delete takeItem(count() - 1);
    m_entries = std::move(entries);
    for (int row = 0; row < std::ssize(m_entries); ++row) {
        QString text;
        for (const Phrase& phrase : m_entries[row].sentence)
            text += phrase.text;
        if (row == count())
            addItem(QString());
        item(row)->setText(text.trimmed());
        item(row)->setToolTip(text.size() > 60 ? plainToolTip(text) : QString());
    }
    setCurrentRow(std::clamp(current, 0, count() - 1));
    viewport()->update();
}

bool StepList::event(QEvent* event)
{
    // The window has keys of the same name for objects; here they are about steps.
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const QKeySequence pressed(
            QKeyCombination(key->modifiers() & ~Qt::KeypadModifier, Qt::Key(key->key())));
        for (QAction* action : actions()) {
            if (!action->shortcuts().contains(pressed))
                continue;
            event->accept();
            if (event->type() == QEvent::KeyPress)
                action->trigger();
            return true;
        }
    }
    return QListWidget::event(event);
}

void StepList::mousePressEvent(QMouseEvent* event)
{
    QListWidget::mousePressEvent(event);
    const int row = indexAt(event->position().toPoint()).row();
    m_pressedRow = event->button() == Qt::LeftButton && row >= 0 && !m_entries[row].row.isEnd ? row : -1;
}

void StepList::mouseMoveEvent(QMouseEvent* event)
{
    if (m_pressedRow < 0 || m_pressedRow >= count()) {
        QListWidget::mouseMoveEvent(event);
        return;
    }
    const QModelIndex under = indexAt({1, event->position().toPoint().y() + sizeHintForRow(0) / 2});
    const int row = under.isValid() ? under.row() : event->position().y() < 0 ? 0 : count() - 1;
    m_dropRow = m_outline.canMove(m_entries[m_pressedRow].row.gap.index, m_entries[row].row.gap) ? row : -1;
    scrollTo(model()->index(row, 0));
    viewport()->update();
}

void StepList::mouseReleaseEvent(QMouseEvent* event)
{
    const int from = std::exchange(m_pressedRow, -1);
    const int to = std::exchange(m_dropRow, -1);
    QListWidget::mouseReleaseEvent(event);
    if (to >= 0 && std::max(from, to) < count())
        emit moveWanted(m_entries[from].row.gap.index, m_entries[to].row.gap);
}

void StepList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (m_dropRow < 0 || m_dropRow >= count())
        return;
    QRect line =
        visualItemRect(item(m_dropRow)).adjusted(leftOf(m_entries[m_dropRow].row.gap.depth), -1, 0, 0);
    line.setHeight(3);
    QPainter(viewport()).fillRect(line, palette().highlight());
}

} // namespace ws::story
