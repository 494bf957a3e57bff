#include "editor/views/tileset/new_tileset_dialog.h"

#include "core/files/folder_source.h"
#include "core/files/limits.h"
#include "core/tiles/image_file.h"
#include "editor/edits/objects.h"
#include "editor/painting/tilesets.h"
#include "editor/views/tileset/tile_sheet.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/dialogs.h"

#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace ws {

namespace {

class NewTilesetDialog : public QDialog {
public:
    NewTilesetDialog(Workbench& workbench, int tileSize)
        : QDialog(workbench.window()), m_document(workbench.document()),
          m_tileSize(makeSpinBox("tileSize", 1, 256, tileSize, Tr::tr(" pixels")))
    {
        setWindowTitle(Tr::tr("New Tileset"));
        m_name->setObjectName(u"name"_s);
        m_name->setPlaceholderText(Tr::tr("Tiles"));
        m_file->setObjectName(u"file"_s);
        m_fromImage->setChecked(true);
        auto* browse = new QPushButton(Tr::tr("&Browse…"));
        m_preview->setMinimumSize(430, 240);
        m_summary->setWordWrap(true);

        m_form->addRow(Tr::tr("Start:"),
                       makeRow({m_fromImage, new QRadioButton(Tr::tr("B&lank, to draw here"))}));
        m_form->addRow(Tr::tr("Image:"), makeRow({m_file, browse}));
        m_form->addRow(Tr::tr("&Name:"), m_name);
        m_form->addRow(Tr::tr("&Tile size:"), m_tileSize);
        m_form->addRow(Tr::tr("Gaps:"), makeRow({m_margin, m_spacing}));
        m_form->addRow(Tr::tr("Size in tiles:"), makeRow({m_columns, m_rows}));
        m_form->addRow(m_preview);
        m_form->addRow(m_summary);
        m_create = addDialogButtons(*this, Tr::tr("Create"));

        connect(browse, &QPushButton::clicked, this, [this] {
            const QString file = QFileDialog::getOpenFileName(
                this, Tr::tr("Choose the Tileset's Image"), m_document.folder(),
                Tr::tr("Images (*.png *.pcx *.bmp *.gif *.jpg *.jpeg);;All files (*)"));
            if (!file.isEmpty())
                m_file->setText(QDir::toNativeSeparators(file));
        });
        connect(m_file, &QLineEdit::textChanged, this, &NewTilesetDialog::load);
        connect(m_fromImage, &QRadioButton::toggled, this, &NewTilesetDialog::preview);
        for (QSpinBox* box : {m_tileSize, m_margin, m_spacing, m_columns, m_rows})
            connect(box, &QSpinBox::valueChanged, this, &NewTilesetDialog::preview);
        load();
    }

    Result<Id> create(Edit& edit) const
    {
        const QString name =
            m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().simplified();
        if (!m_fromImage->isChecked())
            return createBlankTileset(edit, name, m_tileSize->value(), {m_columns->value(), m_rows->value()});
        Tileset made = tileset();
        made.imagePath = QDir(m_document.folder()).relativeFilePath(file());
        if (!isWorldPath(made.imagePath) || !m_document.world()->files().exists(made.imagePath)) {
            const Result<QString> copied = importFile(edit, file(), u"tilesets"_s);
            if (!copied)
                return copied.failure();
            made.imagePath = *copied;
        }
        return createTileset(edit, name, made);
    }

private:
    QString file() const
    {
        return QDir(m_document.folder()).absoluteFilePath(QDir::fromNativeSeparators(m_file->text()));
    }

    Tileset tileset() const
    {
        const bool hasGaps = m_fromImage->isChecked();
        return {.imagePath = file(),
                .tileSize = m_tileSize->value(),
                .margin = hasGaps ? m_margin->value() : 0,
                .spacing = hasGaps ? m_spacing->value() : 0};
    }

    void load()
    {
        if (!QFileInfo(file()).isFile()) {
            m_image = Failure{Tr::tr("Choose an image. One from outside the world is copied into it.")};
        } else {
            const Result<QByteArray> bytes = readFile(file());
            m_image = bytes ? decodeImage(file(), *bytes) : bytes.failure();
            m_name->setPlaceholderText(QFileInfo(file()).completeBaseName());
        }
        preview();
    }

    void preview()
    {
        const bool fromImage = m_fromImage->isChecked();
        m_form->setRowVisible(1, fromImage);
        m_form->setRowVisible(4, fromImage);
        m_form->setRowVisible(5, !fromImage);
        m_form->setRowVisible(m_preview, fromImage);
        m_columns->setMaximum(limits::imageSide / m_tileSize->value());
        m_rows->setMaximum(limits::imageSide / m_tileSize->value());
        m_preview->setTileset(tileset(), m_image.valueOr({}));
        const QSize grid = fromImage ? m_preview->grid() : QSize(m_columns->value(), m_rows->value());
        m_summary->setText(fromImage && !m_image
                               ? m_image.error()
                               : Tr::tr("%1 × %2 tiles").arg(grid.width()).arg(grid.height()));
        m_create->setEnabled(!grid.isEmpty());
        adjustSize();
    }

    Document& m_document;
    Result<QImage> m_image = QImage();
    QFormLayout* m_form = new QFormLayout(this);
    QRadioButton* m_fromImage = new QRadioButton(Tr::tr("From an &image"));
    QLineEdit* m_file = new QLineEdit;
    QLineEdit* m_name = new QLineEdit;
    QSpinBox* m_tileSize;
    QSpinBox* m_margin = makeSpinBox("margin", 0, 255, 0, Tr::tr(" margin"));
    QSpinBox* m_spacing = makeSpinBox("spacing", 0, 255, 0, Tr::tr(" spacing"));
    QSpinBox* m_columns = makeSpinBox("columns", 1, limits::imageSide, 8, Tr::tr(" wide"));
    QSpinBox* m_rows = makeSpinBox("rows", 1, limits::imageSide, 8, Tr::tr(" high"));
    TileSheet* m_preview = new TileSheet;
    QLabel* m_summary = makePlainLabel();
    QPushButton* m_create = nullptr;
};

} // namespace

Id askForTileset(Workbench& workbench, int tileSize)
{
    NewTilesetDialog dialog(workbench, tileSize);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    Edit edit(workbench.document(), Tr::tr("New Tileset"));
    const Result<Id> sheet = dialog.create(edit);
    if (sheet)
        edit.commit();
    else
        showFailure(workbench.window(), Tr::tr("The image cannot be copied into the world."), sheet.error());
    return sheet.valueOr({});
}

} // namespace ws
