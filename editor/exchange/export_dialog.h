#pragma once

#include "editor/authoring/ship/ship.h"
#include "editor/workbench/colors.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace ws {

class Workbench;

/// Exports what is on screen, saved or not. A game is checked and its walkthroughs are played first.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind { Standalone, Pack, AddOn, Tiled };
    ExportDialog(Workbench& workbench, Kind kind);

private:
    struct Target {
        Kind kind = Kind::Pack;
        QString title;
        QString explanation;
        QString extension; ///< Empty for a folder.
        RuntimeTemplate runtime;
    };
    static std::vector<Target> allTargets();

    QLayout* makeChoices(Kind kind);
    QLayout* makeFields();
    void listMaps();
    const Target& target() const;
    QString pathIn(const QLineEdit& field) const;
    QString chosenPath() const;
    void suggestPath();
    void browse();
    void browseForGame();
    void forgetOutcome();
    void showOutcome(Tone tone, const QString& text, const QStringList& lines = {});
    void showFaults(const QString& text, Diagnostics faults);

    void runExport();
    void playExport();
    bool mayReplace(const QString& path);
    bool isReady(std::shared_ptr<const World> world);
    Result<QStringList> write(const std::shared_ptr<const World>& world, const QString& path);

    Workbench& m_workbench;
    std::vector<Target> m_targets = allTargets();
    QButtonGroup* m_choices;
    QComboBox* m_map;
    QLineEdit* m_game;
    QLineEdit* m_path;
    QLabel* m_outcome;
    QListWidget* m_details;
    QPushButton* m_export = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_showFolder = nullptr;
    Diagnostics m_faults;
    QString m_passed;
    QString m_written;
    std::shared_ptr<const World> m_writtenWorld;
    bool m_ignoresWalkthroughs = false;
};

} // namespace ws
