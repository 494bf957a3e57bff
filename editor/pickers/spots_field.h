#pragma once

#include "editor/pickers/value_field.h"

namespace ws {

class SpotField;
class Workbench;

/// A list of "PLACE [X Y]": a field for each, and an empty one for the next.
class SpotsField : public ValueField {
    Q_OBJECT

public:
    SpotsField(Workbench& workbench, qsizetype most, QWidget* parent = nullptr);
    QString value() const override;
    void setValue(const QString& value) override;

private:
    Workbench& m_workbench;
    qsizetype m_most;
    QList<SpotField*> m_fields;
};

} // namespace ws
