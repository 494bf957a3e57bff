#include "editor/app/manual.h"

#include "core/files/folder_source.h"

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace ws {
namespace {

const QString manualRoot = u":/manual/"_s;

QString pageText(const QString& page)
{
    return QString::fromUtf8(readFile(manualRoot + page).valueOr({}));
}

/// The README, the pages in the order of its table, then any others.
QStringList manualPages()
{
    QStringList pages{u"README.md"_s};
    static const QRegularExpression link(uR"(\]\((docs/[\w-]+\.md))"_s);
    const QString front = pageText(pages.first()).section(u"\n| Page "_s, -1);
    for (const QRegularExpressionMatch& match : link.globalMatch(front))
        pages.append(match.captured(1));
    for (const QString& name : QDir(manualRoot + u"docs"_s).entryList({u"*.md"_s}))
        pages.append(u"docs/"_s + name);
    pages.removeDuplicates();
    pages.removeIf([](const QString& page) { return !QFileInfo::exists(manualRoot + page); });
    return pages;
}

/// The anchor by which Markdown links name a heading.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression dropped(uR"([^\w\- ])"_s, QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

class PageView : public QTextBrowser {
public:
    PageView()
    {
        setOpenLinks(false);
        setFrameShape(QFrame::NoFrame);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl page = source().resolved(link);
            if (!link.isRelative())
                QDesktopServices::openUrl(link);
            else if (QFileInfo(u':' + page.path()).isFile())
                setSource(page);
        });
        connect(this, &QTextBrowser::sourceChanged, this,
                [this](const QUrl& page) { polish(page.fragment()); });
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant bytes = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return bytes;
        constexpr int widest = 780;
        const QImage image = QImage::fromData(bytes.toByteArray());
        return image.width() > widest ? image.scaledToWidth(widest, Qt::SmoothTransformation) : image;
    }

private:
    /// Qt's Markdown is cramped, and gives headings no anchors.
    void polish(const QString& anchor)
    {
        document()->setDocumentMargin(24);
        QTextBlock wanted;
        QTextCursor editing(document());
        editing.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(6);
                if (anchorOf(block.text()) == anchor)
                    wanted = block;
            } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setBackground(palette().alternateBase());
            }
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorder(1);
                format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
                format.setBorderBrush(palette().mid());
                format.setCellPadding(5);
                table->setFormat(format);
            }
        }
        editing.endEditBlock();
        if (wanted.isValid()) {
            moveCursor(QTextCursor::End);
            setTextCursor(QTextCursor(wanted));
        }
    }
};

class ManualWindow : public QWidget {
public:
    explicit ManualWindow(QWidget* owner) : QWidget(owner, Qt::Window)
    {
        setObjectName(u"manual"_s);
        setWindowTitle(Tr::tr("Worldsheet Manual"));
        resize(1100, 760);
        for (const QString& page : manualPages()) {
            auto* item =
                new QListWidgetItem(pageText(page).section(u'\n', 0, 0).remove(u'#').trimmed(), m_pages);
            item->setData(Qt::UserRole, page);
        }
        m_search->setPlaceholderText(Tr::tr("Search the manual"));
        m_search->setClearButtonEnabled(true);
        m_search->setFixedWidth(220);
        m_pages->setFixedWidth(220);
        m_pages->setWordWrap(true);
        m_pages->setSpacing(2);
        auto* layout = new QGridLayout(this);
        layout->addWidget(m_search, 0, 0);
        layout->addWidget(m_pages, 1, 0);
        layout->addWidget(m_view, 0, 1, 2, 1);

        connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item) {
                showPage(item->data(Qt::UserRole).toString());
                m_view->find(m_search->text());
            }
        });
        connect(m_view, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
            const QSignalBlocker quiet(m_pages);
            for (int row = 0; row < m_pages->count(); ++row) {
                if (source.path().endsWith(m_pages->item(row)->data(Qt::UserRole).toString()))
                    m_pages->setCurrentRow(row);
            }
        });
        connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
            for (int row = 0; row < m_pages->count(); ++row) {
                QListWidgetItem* item = m_pages->item(row);
                item->setHidden(
                    !pageText(item->data(Qt::UserRole).toString()).contains(text, Qt::CaseInsensitive));
            }
        });
        connect(m_search, &QLineEdit::returnPressed, this, [this] {
            if (!m_view->find(m_search->text()))
                m_view->moveCursor(QTextCursor::Start);
        });
        new QShortcut(QKeySequence::Back, this, m_view, &QTextBrowser::backward);
        new QShortcut(QKeySequence::Find, this, this, [this] { m_search->setFocus(); });
        new QShortcut(Qt::Key_Escape, this, this, [this] { close(); });
    }

    void showPage(const QString& page) { m_view->setSource(QUrl(u"qrc"_s + manualRoot + page)); }

private:
    QLineEdit* m_search = new QLineEdit;
    QListWidget* m_pages = new QListWidget;
    PageView* m_view = new PageView;
};

} // namespace

void showManual(QWidget* owner, const QString& page)
{
    auto* manual =
        static_cast<ManualWindow*>(owner->findChild<QWidget*>(u"manual"_s, Qt::FindDirectChildrenOnly));
    if (!manual)
        manual = new ManualWindow(owner);
    manual->showPage(page);
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace ws
