#pragma once

#include <QWidget>

namespace ws {

/// What the editor shows while no world is open: the templates, the sample and recent worlds.
class WelcomeWindow : public QWidget {
    Q_OBJECT

public:
    WelcomeWindow();

private:
    QLayout* startColumn();
    QLayout* recentColumn();
};

} // namespace ws
