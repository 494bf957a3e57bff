#pragma once

#include <QHash>
#include <QPointer>
#include <QTabWidget>
#include <functional>

namespace ws {

/// The middle of the window: a tab for each open view, found again by its key.
class TabArea : public QTabWidget {
    Q_OBJECT

public:
    explicit TabArea(QWidget* parent = nullptr);

    QWidget* open(const QString& key, const std::function<QWidget*()>& make);
    void closeTab(int index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QHash<QString, QPointer<QWidget>> m_pages;
};

} // namespace ws
