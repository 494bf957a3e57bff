#pragma once

#include "editor/document/document.h"

#include <QTimer>

namespace ws {

/// A tileset with no `columns` counts its tiles by its image's width. When another program changes that
/// width, this writes down the old one, so that every map keeps its look.
class WidthKeeper : public QObject {
    Q_OBJECT

public:
    WidthKeeper(Document& document, QObject* parent);

    /// Whether it has yet to look at the world's tilesets, which it does when the editor is idle.
    bool isBehind() const { return m_survey.isActive(); }

signals:
    void kept(const QString& imagePath);

private:
    struct Known {
        Tileset tileset;
        int columns = 0;
    };
    void takeUp(const DocumentChange& change);
    void keepWidths();
    void survey();

    Document& m_document;
    QHash<QString, Known> m_unpinned;
    QStringList m_redrawn;
    QTimer m_survey;
};

} // namespace ws
