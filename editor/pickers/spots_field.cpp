#include "editor/pickers/spots_field.h"

#include "editor/pickers/reference_field.h"

#include <QVBoxLayout>

namespace ws {

SpotsField::SpotsField(Workbench& workbench, qsizetype most, QWidget* parent)
    : ValueField(parent), m_workbench(workbench), m_most(most)
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    SpotsField::setValue({});
    setFocusProxy(m_fields.first());
}

QString SpotsField::value() const
{
    QStringList spots;
    for (const SpotField* field : m_fields)
        spots += splitList(field->value());
    return spots.join(u", ");
}

void SpotsField::setValue(const QString& value)
{
    QStringList spots = splitList(value);
    if (spots.size() > m_most)
        spots = spots.first(m_most - 1) << spots.sliced(m_most - 1).join(u", ");
    const qsizetype shown = qMin(spots.size() + 1, m_most);
    while (m_fields.size() < shown) {
        m_fields.append(new SpotField(m_workbench));
        layout()->addWidget(m_fields.last());
        connect(m_fields.last(), &ValueField::edited, this, [this] { emit edited(this->value()); });
    }
    for (qsizetype index = 0; index < m_fields.size(); ++index) {
        m_fields[index]->setValue(spots.value(index));
        m_fields[index]->setVisible(index < shown);
    }
}

} // namespace ws
