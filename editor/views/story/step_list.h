#pragma once

#include "editor/views/story/outline.h"
#include "editor/views/story/wording.h"

#include <QListWidget>

namespace ws::story {

/// A rule's steps as indented sentences, which can be dragged to another place.
class StepList : public QListWidget {
    Q_OBJECT

public:
    struct Entry {
        Outline::Row row;
        QList<Phrase> sentence;
        QString icon;
        QString problem;
        bool isNote = false;
    };

    explicit StepList(const Outline& outline, QWidget* parent = nullptr);

    /// Does not emit currentRowChanged().
    void setEntries(std::vector<Entry> entries, int current);
    const std::vector<Entry>& entries() const { return m_entries; }

signals:
    void moveWanted(int index, ws::story::Outline::Gap gap);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const Outline& m_outline;
    std::vector<Entry> m_entries;
    int m_pressedRow = -1;
    int m_dropRow = -1; ///< The dragged step would go above it.
};

} // namespace ws::story
