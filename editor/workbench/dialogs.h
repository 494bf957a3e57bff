#pragma once

#include "core/files/progress.h"

#include <QMessageBox>

namespace ws {

/// A message box whose texts are never taken for markup. Add buttons, then exec() it.
class PlainMessage : public QMessageBox {
public:
    PlainMessage(QWidget* parent, Icon icon, const QString& headline, const QString& explanation = {});
};

void showFailure(QWidget* parent, const QString& headline, const QString& reason);
/// In the desktop's file manager. Says so if there is none.
void showFolder(QWidget* parent, const QString& folder);
/// The first few, a line each, and how many more there are.
QString listBriefly(const QStringList& lines);

/// Does `work` on another thread and returns when it has ended: false if the user cancelled. Work that
/// lasts gets a modal progress bar, so it may read, but not change, the world of the window.
bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

} // namespace ws
