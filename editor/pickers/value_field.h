#pragma once

#include <QWidget>

namespace ws {

/// An editor for one property value or one argument of a rule, as the text that a sheet would hold.
class ValueField : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual QString value() const = 0;
    /// Does not emit edited().
    virtual void setValue(const QString& value) = 0;

signals:
    /// The user has settled on another value.
    void edited(const QString& value);
};

} // namespace ws
