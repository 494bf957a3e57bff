#include "editor/workbench/dialogs.h"

#include "core/files/text.h"
#include "editor/workbench/controls.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QUrl>
#include <QVBoxLayout>
#include <atomic>
#include <future>

namespace ws {
namespace {

struct WorkStatus {
    std::atomic<qint64> done = 0;
    std::atomic<qint64> total = 0;
    std::atomic<bool> cancelled = false;
};

/// Unlike QProgressDialog, it stays after Cancel until the work has really stopped.
class WorkDialog : public QDialog {
public:
    WorkDialog(QWidget* parent, const QString& text, WorkStatus& status) : QDialog(parent), m_status(status)
    {
        setObjectName(u"progress"_s);
        setWindowTitle(Tr::tr("Worldsheet"));
        m_bar->setMinimumWidth(340);
        m_bar->setMaximum(0);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(makePlainLabel(text));
        layout->addWidget(m_bar);
        layout->addWidget(m_buttons);
    }

    void showProgress()
    {
        constexpr int steps = 1000;
        const qint64 total = m_status.total;
        m_bar->setMaximum(total > 0 ? steps : 0);
        m_bar->setValue(total > 0 ? static_cast<int>(m_status.done * steps / total) : 0);
    }

    void reject() override
    {
        m_status.cancelled = true;
        m_buttons->setEnabled(false);
    }

private:
    WorkStatus& m_status;
    QProgressBar* m_bar = new QProgressBar;
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
};

} // namespace

PlainMessage::PlainMessage(QWidget* parent, Icon icon, const QString& headline, const QString& explanation)
    : QMessageBox(parent)
{
    setIcon(icon);
    setWindowTitle(Tr::tr("Worldsheet"));
    // The informative text of QMessageBox guesses at markup whatever the format says.
    setTextFormat(Qt::PlainText);
    setText(explanation.isEmpty() ? headline : headline + u"\n\n"_s + explanation);
}

void showFailure(QWidget* parent, const QString& headline, const QString& reason)
{
    PlainMessage(parent, QMessageBox::Warning, headline, reason).exec();
}

void showFolder(QWidget* parent, const QString& folder)
{
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(folder)))
        showFailure(parent, Tr::tr("This desktop has no program that shows folders."),
                    Tr::tr("The folder is %1").arg(QDir::toNativeSeparators(folder)));
}

QString listBriefly(const QStringList& lines)
{
    constexpr qsizetype most = 8;
    QStringList shown = lines.mid(0, most);
    if (lines.size() > most)
        shown.append(Tr::tr("and %1 more").arg(lines.size() - most));
    return shown.join(u'\n');
}

bool runWithProgress(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work)
{
    using namespace std::chrono_literals;
    WorkStatus status;
    std::future<void> running = std::async(std::launch::async, [&] {
        work([&](qint64 done, qint64 total) {
            status.done.store(done, std::memory_order_relaxed);
            status.total.store(total, std::memory_order_relaxed);
            return !status.cancelled;
        });
    });
    if (running.wait_for(200ms) != std::future_status::ready) {
        WorkDialog dialog(parent, label, status);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (running.wait_for(0ms) == std::future_status::ready)
                dialog.accept();
            else
                dialog.showProgress();
        });
        poll.start(20ms);
        dialog.exec();
    }
    running.get();
    return !status.cancelled;
}

} // namespace ws
