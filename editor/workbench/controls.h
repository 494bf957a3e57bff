#pragma once

#include <QAction>
#include <QBoxLayout>
#include <functional>

class QDialog;
class QLabel;
class QMenu;
class QPushButton;
class QSpinBox;
class QToolBar;

/// Small widgets and layouts, made as every feature wants them.
namespace ws {

struct ActionInfo {
    const char* name = ""; ///< Its objectName.
    QString text;
    const char* icon = "";
    QKeySequence key;
};
QAction* makeAction(QObject* parent, const ActionInfo& info, const std::function<void()>& triggered);

QWidget* makeMenuButton(const ActionInfo& info, QMenu* menu);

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
