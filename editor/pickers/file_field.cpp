#include "editor/pickers/file_field.h"

#include "editor/edits/objects.h"
#include "editor/pickers/file_chooser.h"
#include "editor/pickers/object_actions.h"
#include "editor/workbench/workbench.h"

#include <QAction>
#include <QLineEdit>
#include <QPointer>

namespace ws {

FileField::FileField(Workbench& workbench, ValueType type, const Id& owner, QWidget* parent)
    : LineField(parent), m_workbench(workbench), m_owner(owner)
{
    const World& world = *workbench.document().world();
    setSuggestions([this, &world, type](const QString& typed) {
        QStringList names;
        for (const QString& path : filesOfType(world, type).filter(typed, Qt::CaseInsensitive).mid(0, 100))
            names.append(fileNameFor(world, m_owner, path));
        return names;
    });
    addButton(icon(u"folder2-open"_s), tr("Choose…"), [this, type] {
        const QPointer alive(this);
        if (const auto name = chooseFile(m_workbench, type, m_owner, value(), this); name && alive)
            choose(*name);
    });

    const auto path = [this, &world] { return world.findFile(m_owner, m_property, value()); };
    if (type == ValueType::Script) {
        QAction* open = addButton(icon(u"code-slash"_s), tr("Edit the script"), [this, path] {
            emit m_workbench.navigator().sourceRequested({path().isEmpty() ? value() : path()});
        });
        open->setVisible(false);
        connect(lineEdit(), &QLineEdit::textChanged, open,
                [this, open] { open->setVisible(!value().isEmpty()); });
    } else if (type != ValueType::Sound) {
        m_thumbnail = lineEdit()->addAction(QIcon(), QLineEdit::LeadingPosition);
        m_thumbnail->setText(tr("Edit its pixels"));
        m_thumbnail->setVisible(false);
        connect(this, &ValueField::edited, this, &FileField::showThumbnail);
        connect(m_thumbnail, &QAction::triggered, this, [this, path] {
            const Id tileset = fold(value().section(u' ', 0, 0));
            if (!path().isEmpty())
                emit m_workbench.navigator().pixelsRequested(path(), {});
            else if (m_workbench.document().definition().tilesets().contains(tileset))
                emit m_workbench.navigator().tilesetRequested(tileset);
        });
    }
}

void FileField::setValue(const QString& value)
{
    LineField::setValue(value);
    showThumbnail();
}

void FileField::showThumbnail()
{
    if (!m_thumbnail)
        return;
    const World& world = *m_workbench.document().world();
    const QImage picture = value().isEmpty() ? QImage() : pictureNamed(world, m_owner, m_property, value());
    // Of a sheet of walk frames, only one is worth seeing at this size.
    const bool isSprite = m_property == u"img" && world.definition().value(m_owner, u"frames").toInt() > 0;
    m_thumbnail->setIcon(isSprite ? objectIcon(m_workbench, m_owner) : pixelIcon(picture));
    m_thumbnail->setVisible(!picture.isNull());
}

} // namespace ws
