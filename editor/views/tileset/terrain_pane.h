#pragma once

#include "editor/views/tileset/marking_sheet.h"

class QLabel;
class QListWidget;

namespace ws {

/// A tileset's terrains: which is being marked, and which of its pieces are still missing.
class TerrainPane : public QWidget {
    Q_OBJECT

public:
    TerrainPane(Document& document, MarkingSheet& sheet);
    void refresh();

private:
    void add(Terrain::Type type);
    void rename(const QString& wanted);
    void showProgress();
    QString freeName(const QString& wanted) const;

    Document& m_document;
    MarkingSheet& m_sheet;
    QListWidget* m_list;
    QLabel* m_progress;
    QListWidget* m_missing;
    QStringList m_names;
};

} // namespace ws
