#include "editor/pickers/file_chooser.h"

#include "core/tiles/image_file.h"
#include "core/world/map_loader.h"
#include "editor/edits/objects.h"
#include "editor/pickers/object_actions.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

namespace ws {
namespace {

QStringList extensionsFor(ValueType type)
{
    if (type == ValueType::Sound)
        return {u".wav"_s, u".ogg"_s, u".mp3"_s, u".flac"_s};
    if (type == ValueType::Script)
        return {u".lua"_s};
    return {u".png"_s, u".pcx"_s, u".jpg"_s, u".jpeg"_s, u".gif"_s, u".bmp"_s};
}

QString importFolderFor(ValueType type)
{
    return type == ValueType::Sound ? u"sounds"_s : type == ValueType::Script ? u"scripts"_s : u"images"_s;
}

std::optional<Tileset> tilesetNamed(const World& world, const Id& owner, const QString& property,
                                    const QString& name)
{
    return loadTileset(world, owner, property, name,
                       qMax(1, world.definition().value(gameId, u"tile-size").toInt()));
}

/// Decodes its picture only when it comes into view.
class ChoiceItem : public QListWidgetItem {
public:
    ChoiceItem(const QString& text, const QString& value, std::function<QImage()> picture)
        : QListWidgetItem(text), m_picture(std::move(picture))
    {
        setData(Qt::UserRole, value);
        setToolTip(plainToolTip(value));
    }

    QVariant data(int role) const override
    {
        if (role != Qt::DecorationRole || !m_picture)
            return QListWidgetItem::data(role);
        if (!m_icon)
            m_icon = pixelIcon(m_picture());
        return *m_icon;
    }

private:
    std::function<QImage()> m_picture;
    mutable std::optional<QIcon> m_icon;
};

class FileChooser : public QDialog {
public:
    FileChooser(Workbench& workbench, ValueType type, Id owner, QWidget* parent)
        : QDialog(parent), m_workbench(workbench), m_world(*workbench.document().world()), m_type(type),
          m_owner(std::move(owner))
    {
        setWindowTitle(hasPictures() ? Tr::tr("Choose a Picture") : Tr::tr("Choose a File"));
        resize(hasPictures() ? QSize(720, 520) : QSize(420, 380));
        m_source->addItem(Tr::tr("Files"));
        if (type == ValueType::Sprite) {
            for (const Id& tileset : m_world.definition().tilesets())
                m_source->addItem(Tr::tr("Tiles of %1").arg(displayName(m_world.definition(), tileset)),
                                  tileset);
        }
        m_source->setHidden(m_source->count() == 1);
        m_filter->setPlaceholderText(Tr::tr("Filter"));
        m_list->setUniformItemSizes(true);
        if (hasPictures()) {
            m_list->setViewMode(QListView::IconMode);
            m_list->setMovement(QListView::Static);
            m_list->setResizeMode(QListView::Adjust);
            m_list->setIconSize({48, 48});
        }

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons->addButton(Tr::tr("Add from Computer…"), QDialogButtonBox::ResetRole),
                &QPushButton::clicked, this, [this] { addFromComputer(); });
        if (type == ValueType::Script) {
            connect(buttons->addButton(Tr::tr("New Script"), QDialogButtonBox::ResetRole),
                    &QPushButton::clicked, this, [this] { addScript(); });
        }
        auto* top = new QHBoxLayout;
        top->addWidget(m_source);
        top->addWidget(m_filter, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(top);
        layout->addWidget(m_list);
        layout->addWidget(buttons);

        QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
        ok->setEnabled(false);
        connect(m_list, &QListWidget::currentItemChanged, this, [this, ok](const QListWidgetItem* item) {
            chosen = item ? item->data(Qt::UserRole).toString() : QString();
            ok->setEnabled(item != nullptr);
        });
        connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_source, &QComboBox::currentIndexChanged, this, [this] { fill(); });
        connect(m_filter, &QLineEdit::textChanged, this, [this] { fill(); });
        fill();
    }

    void startAt(const QString& value)
    {
        m_source->setCurrentIndex(
            qMax(0, m_source->findData(fold(parseTileName(value).value_or(TileName()).tileset))));
        for (int row = 0; row < m_list->count(); ++row) {
            if (m_list->item(row)->data(Qt::UserRole) == value)
                m_list->setCurrentRow(row);
        }
    }

    QString chosen;

private:
    bool hasPictures() const { return m_type == ValueType::Sprite || m_type == ValueType::Image; }

    void fill()
    {
        const Id tileset = m_source->currentData().toString();
        m_list->clear();
        m_filter->setEnabled(tileset.isEmpty());
        if (hasPictures())
            m_list->setGridSize(tileset.isEmpty() ? QSize(136, 80) : QSize(58, 72));
        if (tileset.isEmpty())
            listFiles();
        else
            listTiles(tileset);
        // All are as large as the last, whose name may be short.
        if (hasPictures() && m_list->count() > 0)
            m_list->item(m_list->count() - 1)->setSizeHint(m_list->gridSize() - QSize(2, 2));
    }

    void listFiles()
    {
        for (const QString& path : m_paths.filter(m_filter->text(), Qt::CaseInsensitive)) {
            const QString name = fileNameFor(m_world, m_owner, path);
            const auto picture = [this, path] { return pictureNamed(m_world, {}, {}, path); };
            m_list->addItem(hasPictures() ? new ChoiceItem(path.section(u'/', -1), name, picture)
                                          : new ChoiceItem(path, name, {}));
        }
    }

    void listTiles(const Id& id)
    {
        const std::optional<Tileset> tileset = tilesetNamed(m_world, id, u"img"_s, id);
        const QImage image = tileset ? m_world.assets().image(tileset->imagePath).valueOr({}) : QImage();
        if (image.isNull())
            return;
        const QSize grid = tileset->gridOf(image.size());
        const int columns = tileset->columns > 0 ? tileset->columns : grid.width();
        for (int row = 0; row < grid.height(); ++row) {
            for (int column = 0; column < qMin(columns, grid.width()); ++column) {
                const QString number = QString::number(qint64(row) * columns + column);
                const QString value = id + u' ' + number;
                m_list->addItem(new ChoiceItem(
                    number, value, [this, value] { return pictureNamed(m_world, {}, {}, value); }));
            }
        }
    }

    void addFromComputer()
    {
        const QString pattern = Tr::tr("Suitable files (*%1)").arg(extensionsFor(m_type).join(u" *"));
        const QString source = QFileDialog::getOpenFileName(this, Tr::tr("Add to the World"), {}, pattern);
        if (source.isEmpty())
            return;
        Edit edit(m_workbench.document(), Tr::tr("Add %1").arg(QFileInfo(source).fileName()));
        const Result<QString> path = importFile(edit, source, importFolderFor(m_type));
        if (!path)
            return showFailure(this, Tr::tr("The file could not be added."), path.error());
        finishWith(edit, *path);
    }

    void addScript()
    {
        Edit edit(m_workbench.document(), Tr::tr("New script"));
        const QString name = m_owner.isEmpty() ? u"script"_s : m_owner;
        const QString path = freePath(m_world, u"%1/%2.lua"_s.arg(importFolderFor(m_type), name));
        edit.setText(path, u"return {\n  update = function(self)\n  end,\n}\n"_s);
        finishWith(edit, path);
        emit m_workbench.navigator().sourceRequested({path});
    }

    void finishWith(Edit& edit, const QString& path)
    {
        edit.commit();
        chosen = fileNameFor(m_world, m_owner, path);
        accept();
    }

    Workbench& m_workbench;
    const World& m_world;
    ValueType m_type;
    Id m_owner;
    QStringList m_paths = filesOfType(m_world, m_type);
    QComboBox* m_source = new QComboBox(this);
    QLineEdit* m_filter = new QLineEdit;
    QListWidget* m_list = new QListWidget;
};

} // namespace

QStringList filesOfType(const World& world, ValueType type)
{
    const QStringList extensions = extensionsFor(type);
    QStringList paths;
    for (const QString& path : world.files().list()) {
        const auto endsIn = [&](const QString& extension) { return hasExtension(path, extension); };
        if (!path.endsWith(u".oi") && std::any_of(extensions.begin(), extensions.end(), endsIn))
            paths.append(path);
    }
    return paths;
}

QImage pictureNamed(const World& world, const Id& owner, const QString& property, const QString& value)
{
    const bool isStated = world.definition().contains(owner) && world.definition().stated(owner, property);
    const QString path = isStated ? world.findFile(owner, property, value) : world.findFile({}, value);
    if (!path.isEmpty())
        return withTransparency(path, world.assets().image(path).valueOr({}));

    const std::optional<TileName> named = parseTileName(value);
    const auto tileset = named ? tilesetNamed(world, owner, property, named->tileset) : std::nullopt;
    const QImage image = tileset ? world.assets().image(tileset->imagePath).valueOr({}) : QImage();
    const QRect source = image.isNull() ? QRect() : tileset->sourceOf(named->tile, image.size());
    return source.isEmpty() ? QImage() : withTransparency(tileset->imagePath, image.copy(source));
}

std::optional<QString> chooseFile(Workbench& workbench, ValueType type, const Id& owner,
                                  const QString& current, QWidget* parent)
{
    FileChooser chooser(workbench, type, owner, parent ? parent->window() : nullptr);
    chooser.startAt(current);
    return chooser.exec() == QDialog::Accepted ? std::optional(chooser.chosen) : std::nullopt;
}

} // namespace ws
