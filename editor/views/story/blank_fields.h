#pragma once

#include "editor/pickers/value_field.h"
#include "editor/views/story/forms.h"

namespace ws {
class Workbench;
}

namespace ws::story {

/// The pickers for the blanks of one form. They belong to `parent`; the caller lays them out.
class BlankFields : public QObject {
    Q_OBJECT

public:
    BlankFields(Workbench& workbench, const Id& self, const Filled& filled, QWidget* parent);

    const QList<ValueField*>& fields() const { return m_fields; }
    Filled filled() const;

signals:
    /// `isTyping` for each keystroke in a text.
    void edited(bool isTyping);

private:
    ValueField* makeField(const Blank& blank);
    ValueField* makeTextField(bool isDisplayed);
    ValueField* makeTileField();
    /// The object in the first blank, if that is known before play.
    Id owner() const;
    QStringList propertyNames() const;
    QStringList memberNames(Blank::Type type) const;

    Workbench& m_workbench;
    Id m_self;
    const Form* m_form;
    QList<ValueField*> m_fields;
};

/// A time of day as HH:MM.
ValueField* makeTimeField();

} // namespace ws::story
