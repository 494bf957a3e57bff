#include "editor/exchange/export_dialog.h"

#include "core/world/map_loader.h"
#include "editor/authoring/ship/pack_writer.h"
#include "editor/authoring/tiled/tmx_export.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QStyle>

namespace ws {
namespace {

const QString exportFolderKey = u"export/folder"_s;
constexpr size_t mostFaultsListed = 500;

QLabel* wrappedLabel(const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

std::vector<ExportDialog::Target> ExportDialog::allTargets()
{
    std::vector<Target> targets;
    for (const RuntimeTemplate& runtime : runtimes()) {
        targets.push_back({Kind::Standalone, tr("Game for %1, as an archive").arg(runtime.title),
                           tr("One file to send. Your players need nothing installed."), u".tar.gz"_s,
                           runtime});
        targets.push_back({Kind::Standalone,
                           tr("Game for %1, as a folder").arg(runtime.title),
                           tr("The same, unpacked and ready to play."),
                           {},
                           runtime});
    }
    targets.push_back(
        {Kind::Pack, tr("Pack"), tr("One small file, for those who have Worldsheet's player."), u".wsp"_s});
    targets.push_back({Kind::Tiled, tr("Map for Tiled"),
                       tr("One map as TMX, with its images in a folder beside it."), u".tmx"_s});
    return targets;
}

ExportDialog::ExportDialog(Workbench& workbench, Kind kind)
    : QDialog(workbench.window()), m_workbench(workbench), m_choices(new QButtonGroup(this)),
      m_map(new QComboBox), m_path(new QLineEdit), m_outcome(wrappedLabel()), m_details(new QListWidget)
{
    setObjectName(u"export"_s);
    setWindowTitle(tr("Export"));
    m_outcome->setObjectName(u"outcome"_s);
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_details->setAccessibleName(tr("Problems"));
    m_details->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    m_showFolder = buttons->addButton(tr("Show in &Folder"), QDialogButtonBox::ResetRole);
    m_export = buttons->addButton(tr("&Export"), QDialogButtonBox::AcceptRole);
    listMaps();

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addLayout(makeChoices(kind));
    layout->addLayout(makeFields());
    layout->addWidget(m_outcome);
    layout->addWidget(m_details);
    layout->addWidget(buttons);
    m_export->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::runExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_choices, &QButtonGroup::idClicked, this, &ExportDialog::suggestPath);
    connect(m_map, &QComboBox::currentIndexChanged, this, &ExportDialog::suggestPath);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::forgetOutcome);
    connect(m_showFolder, &QPushButton::clicked, this, [this] {
        const QFileInfo written(m_written);
        QDesktopServices::openUrl(QUrl::fromLocalFile(written.isDir() ? m_written : written.path()));
    });
    connect(m_details, &QListWidget::itemDoubleClicked, this, [this] {
        if (const auto row = static_cast<size_t>(m_details->currentRow()); row < m_faults.size()) {
            reject();
            emit m_workbench.navigator().sourceRequested(m_faults[row].where);
        }
    });
    suggestPath();
}

QLayout* ExportDialog::makeChoices(Kind kind)
{
    auto* layout = new QVBoxLayout;
    layout->setSpacing(0);
    const int indent = style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                       style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing);
    for (size_t index = 0; index < m_targets.size(); ++index) {
        const Target& each = m_targets[index];
        auto* choice = new QRadioButton(each.title);
        choice->setAccessibleDescription(each.explanation);
        choice->setEnabled(each.kind != Kind::Tiled || m_map->count() > 0);
        m_choices->addButton(choice, static_cast<int>(index));
        if (index == 0 || (each.kind == kind && target().kind != kind && choice->isEnabled()))
            choice->setChecked(true);
        QLabel* explanation = wrappedLabel(each.explanation);
        explanation->setContentsMargins(indent, 0, 0, fontMetrics().height() / 2);
        setTone(explanation, Tone::Muted);
        layout->addWidget(choice);
        layout->addWidget(explanation);
    }
    return layout;
}

QLayout* ExportDialog::makeFields()
{
    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    m_path->setObjectName(u"path"_s);
    m_path->setMinimumWidth(fontMetrics().averageCharWidth() * 56);
    auto* row = new QHBoxLayout;
    row->addWidget(m_path);
    row->addWidget(browseButton);
    auto* label = new QLabel(tr("&To:"));
    label->setBuddy(m_path);
    auto* form = new QFormLayout;
    form->addRow(tr("&Map:"), m_map);
    form->addRow(label, row);
    const auto showMapField = [this, form] { form->setRowVisible(m_map, target().kind == Kind::Tiled); };
    connect(m_choices, &QButtonGroup::idClicked, this, showMapField);
    showMapField();
    return form;
}

void ExportDialog::listMaps()
{
    const State& state = m_workbench.document().state();
    for (const Id& id : state.definition().places()) {
        if (state.kind(id) == ws::Kind::Map)
            m_map->addItem(id);
    }
    const Id selected = m_workbench.navigator().selection().value(0, state.player());
    m_map->setCurrentIndex(
        std::max(0, m_map->findText(state.exists(selected) ? state.placeOf(selected) : Id())));
}

const ExportDialog::Target& ExportDialog::target() const
{
    return m_targets[std::max(0, m_choices->checkedId())];
}

QString ExportDialog::chosenPath() const
{
    QString path = QDir::fromNativeSeparators(m_path->text().trimmed());
    if (path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    path = QDir::cleanPath(QFileInfo(m_workbench.document().folder()).dir().absoluteFilePath(path));
    return hasExtension(path, target().extension) ? path : path + target().extension;
}

void ExportDialog::suggestPath()
{
    const QFileInfo world(m_workbench.document().folder());
    QString folder = m_path->text().trimmed().isEmpty() ? QSettings().value(exportFolderKey).toString()
                                                        : QFileInfo(chosenPath()).path();
    if (!QFileInfo(folder).isDir())
        folder = world.path();
    const Definition& definition = m_workbench.document().definition();
    QString name = definition.stated(gameId, u"name") ? idFromName(definition.value(gameId, u"name").left(60))
                                                      : world.fileName();
    if (target().kind == Kind::Tiled)
        name = m_map->currentText();
    else if (target().kind == Kind::Standalone)
        name += u'-' + target().runtime.name;
    m_path->setText(QDir::toNativeSeparators(QDir(folder).filePath(name + target().extension)));
    forgetOutcome();
}

void ExportDialog::browse()
{
    const QString extension = target().extension;
    const QString filter = extension.isEmpty() ? QString() : u"%1 (*%2)"_s.arg(target().title, extension);
    const QString path = QFileDialog::getSaveFileName(this, tr("Export To"), chosenPath(), filter, nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (!path.isEmpty())
        m_path->setText(QDir::toNativeSeparators(path));
}

void ExportDialog::forgetOutcome()
{
    m_ignoresWalkthroughs = false;
    m_export->setText(tr("&Export"));
    m_export->setEnabled(!m_path->text().trimmed().isEmpty());
    showOutcome(Tone::Muted,
                target().kind == Kind::Tiled
                    ? QString()
                    : tr("The world is checked, and its walkthroughs are played, before it is exported."));
}

void ExportDialog::showOutcome(Tone tone, const QString& text, const QStringList& lines)
{
    m_faults.clear();
    m_outcome->setText(text);
    setTone(m_outcome, tone);
    m_details->clear();
    m_details->addItems(lines);
    m_details->setVisible(!lines.isEmpty());
    m_showFolder->setVisible(tone == Tone::Good);
}

void ExportDialog::showFaults(const QString& text, const Diagnostics& faults)
{
    QStringList lines;
    for (size_t index = 0; index < std::min(faults.size(), mostFaultsListed); ++index)
        lines.append(faults[index].toString());
    showOutcome(Tone::Error, text + u' ' + tr("Double-click a line to go there."), lines);
    m_faults = faults;
}

void ExportDialog::runExport()
{
    const QString path = chosenPath();
    if (const Status usable = target().kind == Kind::Standalone ? checkBundlePath(path) : Status(); !usable)
        return showOutcome(Tone::Error, usable.error());
    const std::shared_ptr<const World> world = m_workbench.document().snapshot();
    if ((target().kind != Kind::Tiled && !isReady(world)) || !mayReplace(path))
        return;
    const Result<QStringList> warnings = write(world, path);
    const QString passed = std::exchange(m_passed, {});
    forgetOutcome();
    if (!warnings)
        return showOutcome(Tone::Error, warnings.error());
    m_written = path;
    QSettings().setValue(exportFolderKey, QFileInfo(path).path());
    const QFileInfo file(path);
    const QString size =
        file.isFile() ? u" (%1)"_s.arg(locale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat))
                      : QString();
    showOutcome(Tone::Good, passed + tr("Exported %1.").arg(file.fileName() + size), *warnings);
}

bool ExportDialog::mayReplace(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists() || (file.isDir() && QDir(path).isEmpty()))
        return true;
    PlainMessage question(this, QMessageBox::Question,
                          tr("%1 is there already. Replace it?").arg(file.fileName()));
    const QAbstractButton* replace = question.addButton(tr("&Replace"), QMessageBox::AcceptRole);
    question.addButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == replace;
}

bool ExportDialog::isReady(const std::shared_ptr<const World>& world)
{
    Readiness readiness;
    bool isDone = runWithProgress(this, tr("Checking the world…"), [&](const Progress& progress) {
        readiness = checkForRelease(world, progress);
    });
    if (isDone && readiness.errors.empty() && !m_ignoresWalkthroughs) {
        isDone = runWithProgress(this, tr("Playing the walkthroughs…"), [&](const Progress& progress) {
            playWalkthroughs(world, readiness, progress);
        });
    }
    const auto failed = static_cast<int>(readiness.failedWalkthroughs.size());
    if (!isDone) {
        showOutcome(Tone::Muted, exportCancelled().message);
    } else if (!readiness.errors.empty()) {
        showFaults(tr("A world with errors is not exported."), readiness.errors);
    } else if (failed > 0) {
        showFaults(tr("Walkthroughs: %1 passed, %2 failed.").arg(readiness.passedWalkthroughs).arg(failed),
                   readiness.failedWalkthroughs);
        m_ignoresWalkthroughs = true;
        m_export->setText(tr("&Export Anyway"));
    } else {
        m_passed = readiness.passedWalkthroughs > 0 ? tr("No errors, and every walkthrough passes.")
                                                    : tr("No errors.");
        m_passed += u' ';
        return true;
    }
    return false;
}

Result<QStringList> ExportDialog::write(const std::shared_ptr<const World>& world, const QString& path)
{
    const Target chosen = target();
    const Id map = m_map->currentText();
    Result<QStringList> result = QStringList();
    runWithProgress(this, tr("Writing %1…").arg(QFileInfo(path).fileName()), [&](const Progress& progress) {
        if (chosen.kind == Kind::Standalone) {
            result = exportStandalone(*world, chosen.runtime, path, progress);
        } else if (chosen.kind == Kind::Tiled) {
            const Result<const TileMap*> found = findMap(*world, map);
            result = found ? exportTmx(State(world), **found, path) : found.failure();
        } else if (const Status written = exportPack(world->files(), path, progress); !written) {
            result = written.failure();
        }
    });
    return result;
}

} // namespace ws
