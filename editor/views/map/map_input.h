#pragma once

#include <QObject>
#include <functional>

class QDropEvent;
class QKeyEvent;

namespace ws {

class MapCanvas;

/// Gives a canvas its editing keys, and takes what is dropped on it.
class MapInput : public QObject {
public:
    explicit MapInput(MapCanvas& canvas);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Empty if the key means nothing here.
    std::function<void()> commandFor(const QKeyEvent& key) const;
    void escape() const;
    bool canDrop(const QDropEvent& event) const;
    void drop(const QDropEvent& event) const;
    QPoint tileOf(const QDropEvent& event) const;

    MapCanvas& m_canvas;
};

} // namespace ws
