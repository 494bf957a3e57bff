#pragma once

#include <QDialog>
#include <QIcon>
#include <functional>

class QLineEdit;
class QTreeWidget;

namespace ws {

/// A line to type in, over a list of what matches, from which Enter or a click picks one.
class SearchDialog : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString key;
        QString text;
        QString detail;
        std::function<QIcon()> icon; ///< Called only if the entry comes into view.
    };
    struct Matches {
        QList<Entry> entries;
        bool isComplete = true; ///< If not, the same words are searched for again at once.
    };
    using Search = std::function<Matches(const QString& typed)>;

    SearchDialog(QWidget* parent, const QString& title, const QString& prompt, Search search);
    /// Shows the dialog, and returns the key of the entry that was picked.
    std::optional<QString> pick();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    Search m_search;
    QLineEdit* m_line;
    QTreeWidget* m_list;
    QStringList m_shownKeys;
    QTimer* m_searchOn;
};

} // namespace ws
