#include "player/window/play_layout.h"

#include <QBoxLayout>
#include <QPainter>

namespace ws {
namespace {

constexpr int screenMargin = 12;
/// In lines of text, so that a line stays short enough to read in a wide window.
constexpr int widestText = 44;
constexpr int widestRoomPage = 62;
/// With large text, the picture makes way for the words.
constexpr int linesBesidePicture = 15;

} // namespace

void RoomPicture::setImage(const QImage& image)
{
    setVisible(!image.isNull());
    if (image.cacheKey() == m_image.cacheKey())
        return;
    m_image = image;
    m_fittedTo = {};
    updateGeometry();
    update();
}

QSize RoomPicture::sizeHint() const
{
    const int whole = window()->height();
    const int height =
        std::clamp(whole - linesBesidePicture * fontMetrics().height(), whole / 8, whole * 2 / 5);
    const QSize room = QSize(parentWidget()->width() - 48, height) * devicePixelRatioF();
    if (m_image.isNull())
        return {};
    return {1, qCeil(theme::fittedSize(m_image.size(), room).height() / devicePixelRatioF())};
}

void RoomPicture::paintEvent(QPaintEvent* /*event*/)
{
    if (std::exchange(m_fittedTo, size()) != size()) {
        m_fitted = theme::fitted(m_image, size(), devicePixelRatioF());
        updateGeometry();
    }
    const QSize spare = (size() - m_fitted.deviceIndependentSize().toSize()) / 2;
    QPainter(this).drawPixmap(spare.width(), spare.height(), m_fitted);
}

PlayLayout::PlayLayout(QWidget& screen, Renderer& renderer)
    : things(new ThingsPanel(renderer)), m_screen(screen), m_frame(new QVBoxLayout(&screen)),
      m_middle(new QHBoxLayout), m_column(new QVBoxLayout)
{
    picture->setAccessibleName(Tr::tr("Picture of the room"));
    story->setObjectName(u"story"_s);
    auto* page = new QVBoxLayout(story);
    page->setContentsMargins(20, 16, 20, 16);
    page->setSpacing(10);
    page->addWidget(picture);
    page->addWidget(transcript, 1);
    page->addWidget(commandLine);

    auto* top = new QHBoxLayout;
    top->addWidget(place, 0, Qt::AlignTop);
    top->addStretch();
    top->addWidget(belongings, 0, Qt::AlignTop);
    top->addStretch();
    top->addWidget(clock, 0, Qt::AlignTop);

    auto* noticeRow = new QHBoxLayout;
    noticeRow->addWidget(notice);
    m_column->addLayout(noticeRow);
    m_column->addStretch();
    m_column->addWidget(story);
    m_column->addWidget(dialogue);
    m_column->addStretch();
    m_middle->addLayout(m_column, 1);
    m_middle->addWidget(things);

    auto* keys = new QHBoxLayout;
    keys->addStretch();
    for (KeyButton* key : {verbsKey, thingsKey, lookKey, waitKey, undoKey, typeKey, menuKey})
        keys->addWidget(key);

    m_frame->setSizeConstraint(QLayout::SetNoConstraint);
    m_frame->setSpacing(8);
    m_frame->addLayout(top);
    m_frame->addLayout(m_middle, 1);
    m_frame->addLayout(keys);
}

void PlayLayout::arrange(bool isRoom, bool showsConsole, bool showsThings)
{
    m_isRoom = isRoom;
    placeDialogue(m_dialogueAtTop && !isRoom && !showsConsole);
    m_middle->setAlignment(things, isRoom ? Qt::Alignment() : Qt::AlignTop);
    story->setVisible(isRoom || showsConsole);
    things->setVisible(isRoom || showsThings);
    things->setLeavesLetters(isRoom || showsConsole);
    dialogue->setLeavesLetters(isRoom || showsConsole);
    things->updateGeometry();
    thingsKey->setVisible(!isRoom);
    typeKey->setVisible(!isRoom);
    for (KeyButton* key : {verbsKey, thingsKey, lookKey, waitKey, undoKey, typeKey})
        key->setKeyShown(!isRoom && !showsConsole);

    const int line = m_screen.fontMetrics().height();
    const int side = std::max(screenMargin, isRoom ? (m_screen.width() - widestRoomPage * line) / 2 : 0);
    m_frame->setContentsMargins(side, screenMargin, side, screenMargin);
    const int beside = showsThings ? things->sizeHint().width() : 0;
    const int spare = isRoom ? 0 : std::max(0, m_screen.width() - 2 * side - beside - widestText * line) / 2;
    m_column->setContentsMargins(spare, 0, spare, 0);
}

void PlayLayout::setTranscriptShown(bool shown) const
{
    transcript->setVisible(shown);
    m_column->setStretchFactor(story, shown ? 4 : 0);
}

void PlayLayout::placeDialogue(bool atTop)
{
    m_dialogueAtTop = atTop;
    m_column->setStretch(1, atTop || m_isRoom ? 0 : 5);
    m_column->setStretch(m_column->count() - 1, atTop ? 1 : 0);
}

void PlayLayout::keepDialogueOff(const QRect& player)
{
    // While it is up, it moves only when it must.
    const double depth = double(player.center().y()) / m_screen.height();
    const bool staysAtTop = m_dialogueAtTop && !dialogue->isHidden() && depth > 0.35;
    if (const bool atTop = staysAtTop || depth > 0.62; atTop != m_dialogueAtTop)
        placeDialogue(atTop);
}

} // namespace ws
