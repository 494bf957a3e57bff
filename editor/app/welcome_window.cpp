#include "editor/app/welcome_window.h"

#include "editor/app/manual.h"
#include "editor/app/new_world_dialog.h"
#include "editor/app/opening.h"
#include "editor/app/recent_worlds.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QPainter>
#include <QShortcut>
#include <QVBoxLayout>

namespace ws {
namespace {

/// A wide button with an icon, a title and a line of explanation.
class Card : public QAbstractButton {
public:
    Card(const QString& iconName, const QString& title, QString detail, const std::function<void()>& chosen)
        : m_title(title), m_detail(std::move(detail))
    {
        setText(plainMenuText(title));
        setIcon(ws::icon(iconName));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedHeight(fontMetrics().height() * 2 + 26);
        connect(this, &QAbstractButton::clicked, this, chosen);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(underMouse() || hasFocus() ? QPalette::Highlight : QPalette::Mid));
        painter.setBrush(isDown() ? palette().window() : palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        icon().paint(&painter, QRect(16, 0, 24, height()));

        const QRect area = rect().adjusted(56, 11, -12, -11);
        painter.setPen(toneColor(palette(), Tone::Muted));
        painter.drawText(area, Qt::AlignBottom,
                         fontMetrics().elidedText(m_detail, Qt::ElideMiddle, area.width()));
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(area, Qt::AlignTop,
                         painter.fontMetrics().elidedText(m_title, Qt::ElideRight, area.width()));
    }

private:
    QString m_title;
    QString m_detail;
};

QLabel* heading(const QString& text, double scale)
{
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

} // namespace

WelcomeWindow::WelcomeWindow()
{
    setWindowTitle(tr("Worldsheet"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(980, 580);

    auto* logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap(64));
    auto* purpose = new QLabel(tr("Make adventure and role-playing worlds, and play them."));
    setTone(purpose, Tone::Muted);
    auto* top = new QGridLayout;
    top->setVerticalSpacing(0);
    top->addWidget(logo, 0, 0, 2, 1);
    top->addWidget(heading(tr("Worldsheet"), 2.4), 0, 1);
    top->addWidget(purpose, 1, 1);
    top->setColumnStretch(1, 1);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(32);
    columns->addLayout(startColumn(), 1);
    columns->addLayout(recentColumn(), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(40, 32, 40, 32);
    layout->addLayout(top);
    layout->addSpacing(24);
    layout->addLayout(columns, 1);

    for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::SHIFT | Qt::Key_N})
        new QShortcut(keys, this, this, [this] { askForNewWorld(this); });
    new QShortcut(QKeySequence::Open, this, this, [this] { askToOpenWorld(this); });
    new QShortcut(Qt::Key_F1, this, this, [this] { showManual(this); });
    new QShortcut(Qt::CTRL | Qt::Key_Q, this, this, [this] { close(); });
}

QLayout* WelcomeWindow::startColumn()
{
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(heading(tr("Start a world"), 1.2));
    for (const TemplateChoice& choice : templateChoices()) {
        column->addWidget(new Card(choice.iconName, choice.title, choice.explanation,
                                   [this, choice] { askForNewWorld(this, choice.worldTemplate); }));
    }
    column->addSpacing(16);
    column->addWidget(heading(tr("Learn"), 1.2));
    column->addWidget(new Card(u"mortarboard"_s, tr("Tutorial"), tr("Your first hour, step by step."),
                               [this] { showManual(this, u"docs/tutorial.md"_s); }));
    column->addStretch();
    return column;
}

QLayout* WelcomeWindow::recentColumn()
{
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addWidget(heading(tr("Carry on"), 1.2));
    for (const QString& folder : recentWorlds().mid(0, 5)) {
        column->addWidget(new Card(u"clock-history"_s, QDir(folder).dirName(),
                                   QDir::toNativeSeparators(folder),
                                   [this, folder] { openWorldWindow(folder, this); }));
    }
    column->addWidget(new Card(u"folder2-open"_s, tr("Open a world…"), tr("Choose its folder."),
                               [this] { askToOpenWorld(this); }));
    column->addStretch();
    return column;
}

} // namespace ws
