#pragma once

#include "editor/panels/world_tree.h"
#include "editor/pickers/value_field.h"
#include "tests/editor/support/editor_fixture.h"
#include "tests/support/test_case.h"

namespace ws::test {

/// A hall and a cellar with a chest, an apple, a coin of a template, a miller with rules, and a walkthrough.
/// `check` finds nothing in it.
Files houseFiles();

/// Opens the world in that folder, without a window.
std::unique_ptr<Document> documentIn(const TempFolder& folder);
/// As one step of undo.
void setProperty(Document& document, const Id& id, const QString& name, const QString& value);
/// All of the document's files as they would be saved.
Files filesOf(const Document& document);

/// An editor, worked through its tree, inspector and lists.
class ShellFixture : public EditorFixture {
public:
    using EditorFixture::EditorFixture;
    ShellFixture() : EditorFixture(houseFiles()) {}

    WorldTree& tree() { return *window().findChild<WorldTree*>(); }
    /// Unfolds the tree to the object, and clicks it.
    void select(const Id& id, Qt::KeyboardModifiers modifiers = {});
    /// Drops objects on a row of the tree. `relation` is the entry of the menu that then asks how.
    bool dropInTree(const QStringList& ids, const Id& holder, const QString& relation = {});

    /// A row of the inspector, if it shows.
    ValueField* field(const QString& name);
    /// Types into a row, or clicks its check box if there is no text.
    void fill(const QString& name, const QString& text = {});
    /// Presses keys that open a list, types, and takes the first entry.
    void choose(const QKeySequence& keys, const QString& typed);
    /// Gives the command, and clicks that button of the dialog that it opens. Returns the dialog's text.
    QString answer(const QKeySequence& keys, const QString& button);

    void addRule(const Id& owner, const QString& event);
    /// Clicks a row that says "Add a step", counting from the last, and types into the new step's form.
    void addStep(int fromLast, const QString& step, const QString& text);

    /// The rows of the Problems panel, once the check has caught up.
    QStringList problems();
    QString text(const QString& path) { return document().text(path).valueOr({}); }
};

/// Clicks a button of the next message box, and keeps its text.
class NextMessage {
public:
    explicit NextMessage(const QString& button);
    /// Null until it has been answered.
    QString text;

private:
    NextDialog m_dialog;
};

} // namespace ws::test
