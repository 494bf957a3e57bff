#pragma once

#include <QString>
#include <memory>
#include <optional>

namespace ws {

/// Standard input: with a prompt, line editing and history in a terminal, and plain in a pipe.
class Console {
public:
    Console();
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)

    bool isInteractive() const { return m_editor != nullptr; }
    /// Nothing at the end of the input.
    std::optional<QString> readLine();
    /// The width of the terminal, or 0 if the output is not one.
    int columns() const;

private:
    class LineEditor;
    std::unique_ptr<LineEditor> m_editor;
};

} // namespace ws
