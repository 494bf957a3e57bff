#include "player/window/hud.h"

#include "core/sim/clock.h"
#include "core/sim/naming.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace ws {
namespace {

QLabel* makeLine(theme::Role role, const QString& name)
{
    QLabel* label = theme::makeLabel({}, role);
    label->setObjectName(name);
    label->setWordWrap(false);
    label->setMinimumWidth(1);
    return label;
}

/// Eleven pixels across: a sun with rays, or a crescent.
QImage skyImage(const QColor& color, bool isNight)
{
    constexpr int radius = 5;
    QImage image(2 * radius + 1, 2 * radius + 1, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (int y = -radius; y <= radius; ++y) {
        for (int x = -radius; x <= radius; ++x) {
            const int far = x * x + y * y;
            const bool isRay = (x == 0 || y == 0 || std::abs(x) == std::abs(y)) && far > 15 && far < 33;
            const bool isMoon = far < 25 && (x - 3) * (x - 3) + (y + 2) * (y + 2) > 17;
            if (isNight ? isMoon : (far < 7 || isRay))
                image.setPixelColor(x + radius, y + radius, color);
        }
    }
    return image;
}

} // namespace

PlacePlate::PlacePlate()
    : m_name(makeLine(theme::Role::Name, u"place"_s)), m_status(makeLine(theme::Role::Faint, u"status"_s))
{
    setAccessibleName(Tr::tr("Place and status"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 10);
    column->setSpacing(2);
    column->addWidget(m_name);
    column->addWidget(m_status);
    m_status->hide();
}

void PlacePlate::showName(const State& state, const Id& place)
{
    m_name->setText(capitalised(shownName(state, place)).simplified());
}

void PlacePlate::showStatus(const Game& game)
{
    const QString status = game.expand(game.state().get(gameId, u"status"), {.self = gameId}).trimmed();
    m_status->setText(status);
    m_status->setVisible(!status.isEmpty());
}

ClockPlate::ClockPlate()
    : m_sky(new QLabel), m_time(makeLine(theme::Role::Body, u"time"_s)),
      m_day(makeLine(theme::Role::Faint, u"day"_s)), m_stopped(makeLine(theme::Role::Alarm, u"stopped"_s))
{
    setAccessibleName(Tr::tr("Clock"));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 9, 16, 9);
    row->setSpacing(10);
    row->addWidget(m_sky);
    row->addWidget(m_time);
    row->addWidget(m_day);
    row->addWidget(m_stopped);
    m_stopped->setText(Tr::tr("paused"));
    m_stopped->hide();
}

void ClockPlate::setStopped(bool stopped)
{
    m_stopped->setVisible(stopped);
}

void ClockPlate::refresh(const State& state)
{
    const int minute = minuteOfDay(state);
    m_time->setText(writeTime(minute));
    m_day->setText(Tr::tr("Day %1").arg(state.number(gameId, u"day")));
    const int hour = minute / 60;
    const bool isNight = hour < 6 || hour >= 20;
    const QColor color = isNight ? theme::link : (hour < 7 || hour >= 18 ? theme::alarm : theme::gold);
    if (std::exchange(m_skyColor, color) != color)
        m_sky->setPixmap(theme::fitted(skyImage(color, isNight), {22, 22}, devicePixelRatioF()));
}

Notice::Notice()
    : m_news(theme::makeLabel({}, theme::Role::Body)), m_problem(theme::makeLabel({}, theme::Role::Alarm))
{
    setAccessibleName(Tr::tr("Notice"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 16, 10);
    for (QLabel* label : {m_news, m_problem}) {
        label->setMinimumWidth(1);
        column->addWidget(label);
    }
    m_news->setWordWrap(false);
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Notice::showText(const QString& text, Tone tone)
{
    m_news->setText(tone == Tone::News ? text : QString());
    m_problem->setText(tone == Tone::Problem ? text : QString());
    m_news->setVisible(tone == Tone::News);
    m_problem->setVisible(tone == Tone::Problem);
    setSizePolicy(tone == Tone::News ? QSizePolicy::Maximum : QSizePolicy::Expanding, QSizePolicy::Preferred);
    setVisible(!text.isEmpty());
    if (tone == Tone::News)
        m_expiry.start(2500 + 60 * int(std::min<qsizetype>(text.size(), 100)));
    else
        m_expiry.stop();
}

QString Notice::text() const
{
    return isHidden() ? QString() : m_news->text() + m_problem->text();
}

void Notice::mousePressEvent(QMouseEvent* /*event*/)
{
    hide();
}

BelongingsNotice::BelongingsNotice()
{
    setObjectName(u"belongings"_s);
    setAccessibleName(Tr::tr("Things gained and lost"));
}

void BelongingsNotice::reset(const State& state)
{
    m_carried = state.children(state.player());
    m_expected.clear();
}

void BelongingsNotice::tellChanges(const State& state)
{
    QStringList gained = state.children(state.player());
    QStringList lost = std::exchange(m_carried, gained);
    const Id expected = std::exchange(m_expected, {});
    if (gained == lost)
        return;
    const QSet<Id> before(lost.begin(), lost.end());
    gained.removeIf([&](const Id& id) { return id == expected || before.contains(id); });
    lost.removeIf([&](const Id& id) {
        return id == expected || !state.exists(id) || state.isWithin(id, state.player());
    });
    QStringList parts;
    if (!gained.isEmpty())
        parts << u"+ "_s + listThings(state, gained).simplified();
    if (!lost.isEmpty())
        parts << u"− "_s + listThings(state, lost).simplified();
    if (!parts.isEmpty())
        showText(parts.join(u"     "), Tone::News);
}

Transition::Transition(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_progress.setStartValue(-1.0);
    m_progress.setEndValue(1.0);
    m_progress.setDuration(300);
    connect(&m_progress, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_progress, &QVariantAnimation::finished, this, [this] {
        hide();
        m_oldPicture = {};
    });
    hide();
}

void Transition::start(const QPixmap& oldPicture)
{
    m_oldPicture = oldPicture;
    setGeometry(parentWidget()->rect());
    raise();
    show();
    m_progress.stop();
    m_progress.start();
}

void Transition::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const double progress = m_progress.currentValue().toDouble();
    if (progress < 0)
        painter.drawPixmap(0, 0, m_oldPicture);
    painter.setOpacity(1 - std::abs(progress));
    painter.fillRect(rect(), theme::night);
}

} // namespace ws
