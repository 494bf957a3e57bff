#pragma once

#include "editor/pickers/value_field.h"

#include <QIcon>
#include <functional>
#include <optional>

class QAction;
class QCompleter;
class QLineEdit;
class QStringListModel;

namespace ws {

/// A line of text with optional completion and buttons. It is edited() on Enter, on losing the focus, and
/// when a completion is chosen.
class LineField : public ValueField {
    Q_OBJECT

public:
    /// Given what has been typed, the values to offer.
    using Suggestions = std::function<QStringList(const QString& typed)>;

    explicit LineField(QWidget* parent = nullptr);

    QString value() const override;
    void setValue(const QString& value) override;
    void setMixed() override;
    /// An example, shown while the field is empty.
    void setHint(const QString& hint);
    QLineEdit* lineEdit() const { return m_line; }

    /// They show while typing, and on Down or a click in the empty field.
    void setSuggestions(Suggestions suggestions);
    QAction* addButton(const QIcon& icon, const QString& text, const std::function<void()>& clicked);
    /// Shows them all, as Down does.
    void offerSuggestions() { suggest({}); }
    /// As if the user had typed it and pressed Enter.
    void choose(const QString& value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    /// Asks for the suggestions again, if they are still wanted.
    void suggestAgain();
    /// The value that the user means by what they have typed.
    virtual QString meaningOf(const QString& typed) const { return typed; }
    /// How a suggestion is listed: its Qt::DisplayRole and Qt::DecorationRole.
    virtual QVariant lookOf(const QString& suggestion, int role) const;

private:
    class Offered;

    void suggest(const QString& typed);
    void settle();

    QLineEdit* m_line;
    QCompleter* m_completer = nullptr;
    QStringListModel* m_offered = nullptr;
    Suggestions m_suggestions;
    QString m_settled;
    QString m_hint;
    std::optional<QString> m_asked;
};

/// Offers those of `words` that contain what has been typed.
LineField::Suggestions suggestionsFrom(const QStringList& words);

} // namespace ws
