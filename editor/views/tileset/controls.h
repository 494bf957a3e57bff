#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QBrush>
#include <QIcon>
#include <functional>
#include <optional>

class QDialog;
class QKeyEvent;
class QLabel;
class QListWidget;
class QMenu;
class QPushButton;
class QSpinBox;
class QToolBar;

/// Small parts that the map, tileset and pixel editors share.
namespace ws {

/// Grey squares that suit the palette, to show what is transparent.
QBrush chequerboard(const QPalette& palette);
constexpr QColor chosenColor(255, 214, 64);
/// A frame that shows on any picture.
void drawBoldFrame(QPainter& painter, const QRectF& area, const QColor& color);
/// The left and top edges of the cells that fill `area`, one device pixel thick.
void drawGrid(QPainter& painter, const QRectF& area, QSize cells, const QColor& color);
/// Pixel art at the size of an icon, unblurred.
QIcon crispIcon(const QImage& image, int side);
std::optional<QPoint> arrowStep(const QKeyEvent& event);

struct ActionInfo {
    const char* name = ""; ///< Its objectName.
    QString text;
    const char* icon = "";
    QKeySequence key;
};
QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& triggered);

QWidget* makeMenuButton(const ActionInfo& info, QMenu* menu);

/// Rows of icons with no text.
QListWidget* makeSwatchList(int side);
QToolBar* makeToolBar(int iconSide = 18);
QWidget* makeStretch();
QLabel* makePlainLabel(const QString& text = {});
/// One line that takes whatever room there is, and ends in dots if that is too little.
QLabel* makeElidedLabel();
QSpinBox* makeSpinBox(const char* name, int least, int most, int value, const QString& suffix = {});
/// Side by side.
QBoxLayout* makeRow(const QList<QWidget*>& widgets);
/// With no margins or spacing.
QBoxLayout* makeTightColumn(QWidget* parent);
/// At the end of the dialog's layout. Returns the one that accepts.
QPushButton* addDialogButtons(QDialog& dialog, const QString& acceptText);

} // namespace ws
