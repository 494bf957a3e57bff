#include "player/window/dialogue_box.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace ws {
namespace {

/// The transcript has the rest of what a long wait or a loop of rules says.
constexpr qsizetype mostParagraphsInBox = 60;

} // namespace

DialogueBox::DialogueBox() : m_portrait(new QLabel), m_list(new ChoiceList(0.42))
{
    setObjectName(u"dialogue"_s);
    setAccessibleName(tr("Dialogue"));
    m_list->setAccessibleName(tr("Words and choices"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(20, 16, 28, 14);
    row->setSpacing(18);
    row->addWidget(m_portrait, 0, Qt::AlignTop);
    row->addWidget(m_list, 1);
    hide();
}

void DialogueBox::showPage(const Page& page, const QString& speakerName, const QImage& portrait)
{
    if (std::exchange(m_page, page) == page)
        return;
    m_list->clear();
    const int side = std::min(fontMetrics().height() * 13 / 2, window()->height() / 5);
    m_portrait->setPixmap(theme::fitted(portrait, {side, side}, devicePixelRatioF()));
    m_portrait->setAccessibleName(tr("Portrait of %1").arg(speakerName));
    m_portrait->setVisible(!portrait.isNull());
    if (!speakerName.isEmpty())
        m_list->addText(speakerName, theme::Role::Name);
    const QStringList paragraphs = page.paragraphs.join(u"\n\n"_s).split(u"\n\n"_s, Qt::SkipEmptyParts);
    for (const QString& paragraph : paragraphs.first(std::min(paragraphs.size(), mostParagraphsInBox)))
        m_list->addText(paragraph);
    for (int number = 1; number <= page.choices.size(); ++number) {
        m_list->addChoice(
            page.choices[number - 1], [this, number] { emit chosen(number); }, QString::number(number));
    }
    setAccessibleDescription(page.paragraphs.join(u'\n'));
    setVisible(!page.isEmpty());
    update();
}

void DialogueBox::focusChoices()
{
    // A choice of the page before may still hold it, hidden.
    if (const QWidget* focused = window()->focusWidget(); !isAncestorOf(focused) || focused->isHidden())
        m_list->focusEntry();
}

bool DialogueBox::readOn()
{
    return m_list->scrollOn();
}

void DialogueBox::paintEvent(QPaintEvent* event)
{
    Panel::paintEvent(event);
    if (!m_page.waitsForReader)
        return;
    QPainter painter(this);
    for (int row = 0, reach = 8; reach > 0; row += 2, reach -= 2)
        painter.fillRect(width() - 20 - reach, height() - 20 + row, 2 * reach, 2, theme::gold);
}

void DialogueBox::mousePressEvent(QMouseEvent* /*event*/)
{
    emit clicked();
}

} // namespace ws
