#pragma once

#include "editor/panels/property_form.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace ws {

class LiveCheck;
class PropertyRow;
class Workbench;

/// The properties of the selection, or of the game while nothing is selected. Each field's objectName is
/// its property's name.
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// `actions` stand as buttons in its heading.
    Inspector(Workbench& workbench, const LiveCheck& check, const QList<QAction*>& actions);

    /// Unfolds and scrolls to the row, making it if need be, and gives it the focus.
    void showProperty(const QString& name);

private:
    void refresh();
    void showHeading();
    void showProblems();
    void showGeneralHelp();
    void arrange(const QList<QWidget*>& widgets);
    QWidget* headingFor(const FormGroup& group, bool isOpen);
    QWidget* adderFor(const QString& prefix);
    PropertyRow* rowFor(const FormRow& row);
    void store(const QString& name, const QString& value, bool isTyping);
    void revert(const QString& name);
    void pickPlacement(QObject* field);

    Workbench& m_workbench;
    const LiveCheck& m_check;
    QStringList m_ids;
    QStringList m_wanted;          ///< Rows to show although no sheet states them yet.
    QHash<QString, bool> m_opened; ///< The groups that the user has folded or unfolded.
    QHash<std::pair<QString, const PropertyInfo*>, PropertyRow*> m_rows;
    QHash<QString, QToolButton*> m_headings;
    QHash<QString, QWidget*> m_adders;
    QList<QWidget*> m_arranged;
    QLabel* m_picture;
    QLabel* m_title;
    QLabel* m_subtitle;
    QScrollArea* m_scroll;
    QVBoxLayout* m_form;
    QLabel* m_help;
    QTimer m_refresh;
};

} // namespace ws
