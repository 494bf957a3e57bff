#pragma once

#include "editor/pickers/search_dialog.h"

#include <QListWidget>
#include <QTimer>

namespace ws {

class Workbench;

/// The built-in bases, then the world's templates. Each key is the base.
QList<SearchDialog::Entry> basesOnOffer(Workbench& workbench);

/// Those, to drag onto a map, a room or the tree.
class BasePalette : public QListWidget {
    Q_OBJECT

public:
    explicit BasePalette(Workbench& workbench);

protected:
    void startDrag(Qt::DropActions actions) override;
    void showEvent(QShowEvent* event) override;

private:
    void refill();

    Workbench& m_workbench;
    QStringList m_bases;
    QTimer m_refill;
};

} // namespace ws
