#pragma once

#include "editor/app/main_window.h"
#include "tests/support/fixtures.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QTimer>

namespace ws::test {

/// A real editor window, shown and active, on a world in a temporary folder.
class EditorFixture {
public:
    explicit EditorFixture(const Files& files);
    /// On a copy of that folder, such as sourcePath("sample-world").
    explicit EditorFixture(const QString& folder);
    ~EditorFixture();
    Q_DISABLE_COPY_MOVE(EditorFixture)

    const TempFolder& folder() const { return m_folder; }
    MainWindow& window() { return *m_window; }
    Document& document() { return m_window->document(); }
    Navigator& navigator() { return m_window->navigator(); }
    QString value(const Id& id, const QString& name) { return document().definition().value(id, name); }
    /// How many steps there are to undo.
    int steps() { return document().undoStack().index(); }
    /// Gives a file of the open world these bytes, as one step of undo.
    void write(const QString& path, const QByteArray& bytes);

    /// The window's action with this text, less any `&` and `…`. Ends the test program if there is none.
    QAction* command(const QString& text);
    /// Makes the window the active one again.
    void activate();
    /// Sends a shortcut to the widget that has the focus.
    void press(const QKeySequence& keys);

    /// A visible widget of that type, by its objectName if one is given.
    template <class T>
    T* find(const QString& name = {})
    {
        for (T* widget : m_window->findChildren<T*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

private:
    void open();

    TempFolder m_folder;
    std::unique_ptr<MainWindow> m_window;
};

/// What the user does in a dialog or a menu.
using Answer = std::function<void(QWidget&)>;

/// Calls `answer` once with the next modal dialog or popup menu, while this object lives.
class NextDialog {
public:
    explicit NextDialog(const Answer& answer);
    bool wasAnswered() const { return m_answered; }

private:
    QTimer m_poll;
    bool m_answered = false;
};

/// Clicks the button, or the menu's entry, with this text, less any `&` and `…`.
void clickButton(QWidget& parent, const QString& text);
/// Replaces a field's text by typing, and presses Enter.
void typeInto(QWidget* field, const QString& text);
/// Off screen, a list of suggestions keeps its window from becoming active.
void closeSuggestions();
/// Types into the fields with those objectNames and clicks OK. For a check box, the text is ignored.
Answer filling(const QList<std::pair<QString, QString>>& fields);
void dragAcross(QWidget* widget, QPoint from, QPoint to);
/// Scrolls to the item and clicks it.
void clickItem(QAbstractItemView& view, const QModelIndex& index, Qt::KeyboardModifiers modifiers = {});
/// Sends the events of a drag that ends at `point` of `target`. False if it was refused.
bool dropOn(QWidget* target, QPoint point, const QString& mimeType, const QByteArray& data);

} // namespace ws::test
