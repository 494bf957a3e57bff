#include "editor/exchange/export_dialog.h"

#include "core/engine/open_world.h"
#include "core/pack/add_ons.h"
#include "core/world/map_loader.h"
#include "editor/authoring/check/check.h"
#include "editor/authoring/ship/pack_writer.h"
#include "editor/authoring/tiled/tmx_export.h"
#include "editor/authoring/walkthrough/walkthrough.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QStandardPaths>
#include <QStyle>

namespace ws {
namespace {

const QString exportFolderKey = u"export/folder"_s;
const QString addOnName = u"this"_s;
constexpr size_t mostFaultsListed = 500;

QLabel* wrappedLabel(const QString& text = {})
{
    QLabel* label = makePlainLabel(text);
    label->setWordWrap(true);
    return label;
}

/// Replaces an add-on by the world that it makes together with the game.
Status layOverGame(std::shared_ptr<const World>& world, const QString& game, const Progress& progress)
{
    const auto gameFiles = openFiles(game);
    if (!gameFiles)
        return gameFiles.failure();
    const auto files = std::make_shared<AddOnSource>(*gameFiles);
    files->add(addOnName, {world, &world->files()});
    const auto together = loadWorld(files, game, progress);
    if (!together)
        return together.failure();
    world = *together;
    return {};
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
    targets.push_back({Kind::AddOn, tr("Add-on"),
                       tr("A pack that adds to another game, and is checked with it."), u".wsp"_s});
    targets.push_back({Kind::Tiled, tr("Map for Tiled"),
                       tr("One map as TMX, with its images in a folder beside it."), u".tmx"_s});
    return targets;
}

ExportDialog::ExportDialog(Workbench& workbench, Kind kind)
    : QDialog(workbench.window()), m_workbench(workbench), m_choices(new QButtonGroup(this)),
      m_map(new QComboBox), m_game(new QLineEdit), m_path(new QLineEdit), m_outcome(wrappedLabel()),
      m_details(new QListWidget)
{
    setObjectName(u"export"_s);
    setWindowTitle(tr("Export"));
    m_outcome->setObjectName(u"outcome"_s);
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_details->setAccessibleName(tr("Problems"));
    m_details->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_play = buttons->addButton(tr("&Play"), QDialogButtonBox::ResetRole);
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
    m_choices->checkedButton()->setFocus();

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::runExport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_choices, &QButtonGroup::idClicked, this, &ExportDialog::suggestPath);
    connect(m_map, &QComboBox::currentIndexChanged, this, &ExportDialog::suggestPath);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::forgetOutcome);
    connect(m_game, &QLineEdit::textChanged, this, &ExportDialog::forgetOutcome);
    connect(m_play, &QPushButton::clicked, this, &ExportDialog::playExport);
    connect(m_showFolder, &QPushButton::clicked, this, [this] {
        const QFileInfo written(m_written);
        showFolder(this, written.isDir() ? m_written : written.path());
    });
    connect(m_details, &QListWidget::itemDoubleClicked, this, [this] {
        const auto row = static_cast<size_t>(m_details->currentRow());
        if (row < m_faults.size() && QDir::isRelativePath(m_faults[row].where.path)) {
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
    auto* form = new QFormLayout;
    const auto addPathRow = [&](const QString& name, QLineEdit* field, const QString& buttonText,
                                void (ExportDialog::*choose)()) {
        auto* button = new QPushButton(buttonText);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, choose);
        field->setMinimumWidth(fontMetrics().averageCharWidth() * 56);
        auto* row = new QHBoxLayout;
        row->addWidget(field);
        row->addWidget(button);
        auto* label = new QLabel(name);
        label->setBuddy(field);
        form->addRow(label, row);
        return row;
    };
    m_game->setObjectName(u"game"_s);
    m_game->setPlaceholderText(tr("The game's pack or folder"));
    m_path->setObjectName(u"path"_s);
    form->addRow(tr("&Map:"), m_map);
    QLayout* gameRow = addPathRow(tr("&Game:"), m_game, tr("C&hoose…"), &ExportDialog::browseForGame);
    addPathRow(tr("&To:"), m_path, tr("&Browse…"), &ExportDialog::browse);
    const auto showFields = [this, form, gameRow] {
        form->setRowVisible(m_map, target().kind == Kind::Tiled);
        form->setRowVisible(gameRow, target().kind == Kind::AddOn);
    };
    connect(m_choices, &QButtonGroup::idClicked, this, showFields);
    showFields();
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

QString ExportDialog::pathIn(const QLineEdit& field) const
{
    QString path = QDir::fromNativeSeparators(field.text().trimmed());
    if (path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    return QDir::cleanPath(QFileInfo(m_workbench.document().folder()).dir().absoluteFilePath(path));
}

QString ExportDialog::chosenPath() const
{
    const QString path = pathIn(*m_path);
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

void ExportDialog::browseForGame()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose the Game"), pathIn(*m_game),
                                                      tr("Games (*.wsp game.oi)"));
    if (!path.isEmpty())
        m_game->setText(QDir::toNativeSeparators(hasExtension(path, u".oi") ? QFileInfo(path).path() : path));
}

void ExportDialog::forgetOutcome()
{
    m_ignoresWalkthroughs = false;
    m_export->setText(tr("&Export"));
    m_export->setEnabled(!m_path->text().trimmed().isEmpty() &&
                         (target().kind != Kind::AddOn || !m_game->text().trimmed().isEmpty()));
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
    m_play->setVisible(tone == Tone::Good && target().kind != Kind::Tiled);
}

void ExportDialog::showFaults(const QString& text, Diagnostics faults)
{
    const QString addOnPrefix = addOnsFolder + u'/' + addOnName + u'/';
    faults.resize(std::min(faults.size(), mostFaultsListed));
    QStringList lines;
    for (Diagnostic& fault : faults) {
        QString& path = fault.where.path;
        if (target().kind == Kind::AddOn) {
            path = path.startsWith(addOnPrefix) ? path.mid(addOnPrefix.size())
                                                : QDir(pathIn(*m_game)).filePath(path);
        }
        lines.append(fault.toString());
    }
    showOutcome(Tone::Error, text + u' ' + tr("Double-click a line to go there."), lines);
    m_faults = std::move(faults);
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
    m_writtenWorld = world;
    QSettings().setValue(exportFolderKey, QFileInfo(path).path());
    const QFileInfo file(path);
    const QString size =
        file.isFile() ? u" (%1)"_s.arg(locale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat))
                      : QString();
    showOutcome(Tone::Good, passed + tr("Exported %1.").arg(file.fileName() + size), *warnings);
}

void ExportDialog::playExport()
{
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    // As a new player finds it, and away from the author's own saves.
    QDir saves(cache.filePath(u"exported-save"_s));
    saves.removeRecursively();
    saves.mkpath(saves.path());
    QString program = QDir(QCoreApplication::applicationDirPath()).filePath(u"worldsheet-player"_s);
    QStringList arguments{u"--save"_s, saves.filePath(u"game.si"_s)};
    if (target().kind == Kind::Pack) {
        arguments << m_written;
    } else if (target().kind == Kind::AddOn) {
        arguments << pathIn(*m_game) << u"--add-on"_s << m_written;
    } else if (QFileInfo(m_written).isDir()) {
        program = QDir(m_written).filePath(target().runtime.launcher);
    } else {
        // An archive cannot be started, so the same game is written once more, as a folder.
        const QDir copy(cache.filePath(u"exported-game"_s));
        if (const Result<QStringList> written = write(m_writtenWorld, copy.path()); !written)
            return showOutcome(Tone::Error, written.error());
        program = copy.filePath(target().runtime.launcher);
    }
    if (!QProcess::startDetached(program, arguments))
        showOutcome(Tone::Error, tr("%1 cannot be started.").arg(QDir::toNativeSeparators(program)));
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

bool ExportDialog::isReady(std::shared_ptr<const World> world)
{
    const QString game = target().kind == Kind::AddOn ? pathIn(*m_game) : QString();
    Status opened;
    Diagnostics errors;
    WalkthroughTally walks;
    bool isDone = runWithProgress(this, tr("Checking the world…"), [&](const Progress& progress) {
        if (!game.isEmpty())
            opened = layOverGame(world, game, progress);
        if (opened)
            errors = errorsIn(world, progress);
    });
    if (isDone && !opened) {
        showOutcome(Tone::Error, opened.error());
        return false;
    }
    if (isDone && errors.empty() && !m_ignoresWalkthroughs) {
        isDone = runWithProgress(this, tr("Playing the walkthroughs…"), [&](const Progress& progress) {
            walks = playWalkthroughs(world, progress);
        });
    }
    if (!isDone) {
        showOutcome(Tone::Muted, exportCancelled().message);
    } else if (!errors.empty()) {
        showFaults(tr("A world with errors is not exported."), errors);
    } else if (!walks.failures.empty()) {
        showFaults(tr("Walkthroughs: %1 passed, %2 failed. If the story has changed, Play > Solve the Game "
                      "can save a new one.")
                       .arg(walks.passed)
                       .arg(walks.failures.size()),
                   walks.failures);
        m_ignoresWalkthroughs = true;
        m_export->setText(tr("&Export Anyway"));
    } else {
        if (walks.passed > 0)
            m_passed = tr("No errors, and every walkthrough passes.") + u'\n';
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
