#pragma once

#include "core/world/schema.h"
#include "editor/pickers/line_field.h"

namespace ws {

class Workbench;

/// A file of the world as the sheet of `owner` would name it, with a button that opens chooseFile().
class FileField : public LineField {
    Q_OBJECT

public:
    /// `type` is Sprite, Image, Sound or Script.
    FileField(Workbench& workbench, ValueType type, const Id& owner, QWidget* parent = nullptr);
    void setValue(const QString& value) override;
    void setOwner(const Id& owner) override { m_owner = owner; }
    /// Lets an inherited file be found from the sheet that states it.
    void setPropertyName(const QString& name) { m_property = name; }

private:
    void showThumbnail();

    Workbench& m_workbench;
    Id m_owner;
    QString m_property;
    QAction* m_thumbnail = nullptr;
};

} // namespace ws
