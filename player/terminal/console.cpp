#include "player/terminal/console.h"

#include <cstdio>
#include <histedit.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace ws {

class Console::LineEditor {
public:
    // An interrupt replaces standard input, and the terminal's modes must still be put back after one.
    LineEditor() : m_terminal(fdopen(dup(STDIN_FILENO), "r"))
    {
        m_line = el_init("worldsheet-player", m_terminal, stdout, stderr);
        constexpr int linesKept = 500;
        HistEvent event;
        history(m_history, &event, H_SETSIZE, linesKept);
        history(m_history, &event, H_SETUNIQUE, 1);
        el_set(m_line, EL_EDITOR, "emacs");
        el_set(m_line, EL_HIST, history, m_history);
        el_set(m_line, EL_PROMPT, +[](EditLine*) { return "> "; });
    }

    ~LineEditor()
    {
        el_end(m_line);
        history_end(m_history);
        std::fclose(m_terminal);
    }
    Q_DISABLE_COPY_MOVE(LineEditor)

    std::optional<QString> readLine()
    {
        el_resize(m_line);
        int length = 0;
        const char* line = el_gets(m_line, &length);
        if (!line) {
            std::puts("");
            return {};
        }
        HistEvent event;
        if (length > 1)
            history(m_history, &event, H_ENTER, line);
        return QString::fromLocal8Bit(line);
    }

private:
    FILE* m_terminal;
    History* m_history = history_init();
    EditLine* m_line = nullptr;
};

Console::Console()
{
    if (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        m_editor = std::make_unique<LineEditor>();
}

Console::~Console() = default;

std::optional<QString> Console::readLine()
{
    if (m_editor)
        return m_editor->readLine();
    // The parser refuses a line long before this, so the rest need not be kept.
    constexpr qsizetype longestKept = 1 << 16;
    QByteArray line;
    int c = std::getchar();
    if (c == EOF)
        return {};
    for (; c != EOF && c != '\n'; c = std::getchar()) {
        if (line.size() < longestKept)
            line += static_cast<char>(c);
    }
    return QString::fromUtf8(line);
}

int Console::columns() const
{
    winsize size = {};
    if (!isatty(STDOUT_FILENO))
        return 0;
    constexpr int usualColumns = 80;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usualColumns;
}

} // namespace ws
