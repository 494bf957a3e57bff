#include "editor/app/new_world_dialog.h"

#include "core/sheet/values.h"
#include "editor/app/recent_worlds.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QAction>
#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace ws {

QList<TemplateChoice> templateChoices()
{
    return {{WorldTemplate::Tiles, u"map"_s, Tr::tr("Tile world"),
             Tr::tr("A map to paint and walk about in, with art to start from.")},
            {WorldTemplate::Text, u"book"_s, Tr::tr("Text adventure"),
             Tr::tr("Rooms and exits, played by typing.")},
            {WorldTemplate::Sample, u"stars"_s, Tr::tr("The sample game"),
             Tr::tr("Your own copy of a finished game, to play and take apart.")}};
}

NewWorldDialog::NewWorldDialog(QWidget* parent, WorldTemplate worldTemplate)
    : QDialog(parent),
      m_name(new QLineEdit(worldTemplate == WorldTemplate::Sample ? tr("Sample") : tr("My World"))),
      m_parentFolder(new QLineEdit(QDir::toNativeSeparators(defaultWorldsFolder()))),
      m_templates(new QButtonGroup(this)), m_outcome(makePlainLabel())
{
    setWindowTitle(tr("New World"));
    setMinimumWidth(520);
    m_name->setObjectName(u"name"_s);
    m_name->selectAll();
    m_parentFolder->setObjectName(u"folder"_s);
    m_outcome->setWordWrap(true);

    auto* choices = new QVBoxLayout;
    choices->setSpacing(2);
    for (const TemplateChoice& choice : templateChoices()) {
        auto* button = new QRadioButton(choice.title);
        button->setChecked(choice.worldTemplate == worldTemplate);
        m_templates->addButton(button, static_cast<int>(choice.worldTemplate));
        auto* explanation = new QLabel(choice.explanation);
        explanation->setContentsMargins(22, 0, 0, 6);
        setTone(explanation, Tone::Muted);
        choices->addWidget(button);
        choices->addWidget(explanation);
    }

    QAction* browse = m_parentFolder->addAction(icon(u"folder2-open"_s), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose…"));
    connect(browse, &QAction::triggered, this, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, tr("Keep It In"), m_parentFolder->text());
        if (!chosen.isEmpty())
            m_parentFolder->setText(QDir::toNativeSeparators(chosen));
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Create"), QDialogButtonBox::AcceptRole)->setDefault(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Name"), m_name);
    form->addRow(tr("Start from"), choices);
    form->addRow(tr("&Keep it in"), m_parentFolder);
    form->addRow(QString(), m_outcome);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_name, &QLineEdit::textChanged, this, &NewWorldDialog::showOutcome);
    connect(m_parentFolder, &QLineEdit::textChanged, this, &NewWorldDialog::showOutcome);
    showOutcome();
    m_name->setFocus();
}

QString NewWorldDialog::folder() const
{
    const QString name = m_name->text().trimmed();
    return QDir(m_parentFolder->text().trimmed())
        .absoluteFilePath(name.isEmpty() ? u"world"_s : idFromName(name));
}

void NewWorldDialog::accept()
{
    const auto chosen = static_cast<WorldTemplate>(m_templates->checkedId());
    const QString name = chosen == WorldTemplate::Sample ? QString() : m_name->text().trimmed();
    if (const Status created = createWorld(folder(), chosen, name); !created) {
        setTone(m_outcome, Tone::Error);
        m_outcome->setText(created.error());
        return;
    }
    setDefaultWorldsFolder(QFileInfo(folder()).path());
    QDialog::accept();
}

void NewWorldDialog::showOutcome()
{
    setTone(m_outcome, Tone::Muted);
    m_outcome->setText(tr("The world will be the folder %1").arg(QDir::toNativeSeparators(folder())));
}

} // namespace ws
