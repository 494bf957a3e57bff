// The yardstick for the player's start: the least that a Qt Widgets program does to show a window.
#include <QApplication>
#include <QWidget>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    window.setPalette(QColor(37, 100, 91));
    window.resize(1024, 720);
    window.show();
    return QApplication::exec();
}
