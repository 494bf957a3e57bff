#pragma once

#include "tests/support/fixtures.h"

#include <QImage>
#include <QProcess>

namespace ws::test {

/// An X display of its own, on which the built programs are worked by real keys and clicks.
class Desktop {
public:
    /// Whether Xvfb, openbox, xdotool and ImageMagick are installed.
    static bool isPossible();

    Desktop();
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)

    /// Runs one of the built programs for as long as this lives.
    void start(const QString& program, const QStringList& arguments);
    /// Waits for a window whose title matches, and gives it the keys.
    bool activate(const QString& titlePattern) const;
    /// By xdotool's names, such as "ctrl+s Return".
    void press(const QString& keys) const;
    void type(const QString& text) const;
    QString xdotool(const QStringList& arguments) const;
    /// The active window's.
    QImage picture() const;
    /// The programs' folder for temporary files.
    const TempFolder& temporary() const { return m_temporary; }

private:
    QProcess& launch(const QString& program, const QStringList& arguments);
    QByteArray outputOf(const QString& program, const QStringList& arguments) const;

    TempFolder m_temporary;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    std::vector<std::unique_ptr<QProcess>> m_processes;
};

} // namespace ws::test
