#pragma once

#include "core/files/text.h"

#include <QWidget>
#include <functional>

namespace ws {

/// An editor for one property value or one argument of a rule, as the text that a sheet would hold.
class ValueField : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual QString value() const = 0;
    /// Does not emit edited().
    virtual void setValue(const QString& value) = 0;
    /// Shows that several objects have different values, until the next setValue().
    virtual void setMixed() { setValue({}); }
    /// Lets the field serve another object.
    virtual void setOwner(const Id& /*owner*/) {}

signals:
    /// The user has settled on another value.
    void edited(const QString& value);
    /// For long text, each change before that.
    void typed(const QString& value);

protected:
    /// Makes `editor` fill this field and take its focus.
    void fillWith(QWidget* editor);
};

/// Calls `settle` when the user turns from `editor` to anything else, be it a menu or a shortcut that leaves
/// the focus where it is. Ctrl+Z goes to the world's history unless `hasUnsettledText` says so.
void watchSettling(QWidget* editor, const std::function<void()>& settle,
                   const std::function<bool()>& hasUnsettledText);

} // namespace ws
