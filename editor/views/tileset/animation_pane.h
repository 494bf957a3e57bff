#pragma once

#include "editor/views/tileset/marking_sheet.h"

#include <QElapsedTimer>

class QLabel;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace ws {

/// The frames of the chosen tile, playing as they are edited.
class AnimationPane : public QWidget {
    Q_OBJECT

public:
    AnimationPane(Document& document, MarkingSheet& sheet);
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QList<AnimationFrame> frames() const;
    QList<AnimationFrame> chosenAsFrames() const;
    void store(const QList<AnimationFrame>& frames, const QString& mergeKey = {});
    void takeChoice();
    void setDuration(int milliseconds);
    void moveFrame(int step);
    void play();

    Document& m_document;
    MarkingSheet& m_sheet;
    std::optional<int> m_tile;
    QLabel* m_preview;
    QListWidget* m_frames;
    QSpinBox* m_duration;
    QPushButton* m_fromBlock;
    QPushButton* m_adding;
    QElapsedTimer m_clock;
    QTimer m_player;
};

} // namespace ws
