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

private:
    void showThumbnail();

    Workbench& m_workbench;
    Id m_owner;
    QAction* m_thumbnail = nullptr;
};

} // namespace ws
