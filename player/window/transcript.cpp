#include "player/window/transcript.h"

#include "core/sim/naming.h"
#include "player/window/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

namespace ws {
namespace {

constexpr int mostParagraphs = 600;
constexpr int turnMilliseconds = 100;

QTextCharFormat inked(const QColor& color, QFont::Weight weight = QFont::Normal)
{
    QTextCharFormat format;
    format.setForeground(color);
    format.setFontWeight(weight);
    return format;
}

} // namespace

Transcript::Transcript()
{
    setAccessibleName(Tr::tr("Story so far"));
    setReadOnly(true);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setFrameShape(NoFrame);
    setMinimumSize(1, 1);
    document()->setMaximumBlockCount(mostParagraphs);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &Transcript::showLatest);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_follows = false; });
}

void Transcript::addCommand(const QString& line)
{
    m_sinceParagraph.invalidate();
    addParagraph(u"› "_s + line, inked(theme::link), 18);
}

void Transcript::addEvent(const State& state, const Event& event)
{
    switch (event.kind) {
    case Event::Kind::Heading:
    case Event::Kind::Ending:
        addParagraph(event.text, inked(theme::gold, QFont::Bold), 14);
        break;
    case Event::Kind::Speech: {
        addParagraph(capitalised(shownName(state, event.object)) + u": "_s, inked(theme::gold), 8);
        QTextCursor cursor(document());
        cursor.movePosition(QTextCursor::End);
        cursor.insertText(QString(event.text).replace(u'\n', QChar::LineSeparator), inked(theme::ink));
        break;
    }
    case Event::Kind::Text:
    case Event::Kind::Description:
        for (const QString& paragraph : event.text.split(u"\n\n"_s))
            addParagraph(paragraph, inked(theme::ink), 8);
        break;
    case Event::Kind::Error:
        addParagraph(event.text, inked(theme::alarm), 8);
        break;
    default:
        break;
    }
}

void Transcript::addParagraph(const QString& text, const QTextCharFormat& format, int spaceAbove)
{
    if (text.isEmpty())
        return;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    QTextBlockFormat block;
    block.setTopMargin(spaceAbove);
    block.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    if (document()->isEmpty())
        cursor.setBlockFormat(block);
    else
        cursor.insertBlock(block);
    cursor.insertText(QString(text).replace(u'\n', QChar::LineSeparator), format);
    // What comes together is one turn, whether a command, a step or the clock brought it.
    if (!m_sinceParagraph.isValid() || m_sinceParagraph.hasExpired(turnMilliseconds))
        m_turnStart = QTextCursor(document()->lastBlock());
    m_sinceParagraph.start();
    m_follows = true;
    showLatest();
}

void Transcript::scrollPages(int pages)
{
    verticalScrollBar()->triggerAction(pages < 0 ? QScrollBar::SliderPageStepSub
                                                 : QScrollBar::SliderPageStepAdd);
}

void Transcript::showLatest()
{
    if (!m_follows)
        return;
    // A reply that is longer than the page is read from its start.
    const QTextBlock start = m_turnStart.isNull() ? document()->firstBlock() : m_turnStart.block();
    const auto top = int(document()->documentLayout()->blockBoundingRect(start).top());
    verticalScrollBar()->setValue(top);
}

} // namespace ws
