#include "editor/exchange/report_dialog.h"

#include "core/files/text.h"
#include "editor/workbench/controls.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QTextEdit>
#include <QTextList>
#include <QVBoxLayout>

namespace ws {

void showReport(QWidget* parent, const QString& title, const QString& headline, const QStringList& lines)
{
    QDialog dialog(parent);
    dialog.setObjectName(u"report"_s);
    dialog.setWindowTitle(title);
    auto* layout = new QVBoxLayout(&dialog);
    QLabel* label = makePlainLabel(headline);
    label->setWordWrap(true);
    label->setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 70);
    layout->addWidget(label);
    if (!lines.isEmpty()) {
        auto* list = new QTextEdit;
        list->setPlainText(lines.join(u'\n'));
        const int lineHeight = dialog.fontMetrics().height();
        list->document()->setIndentWidth(lineHeight);
        QTextCursor all(list->document());
        all.select(QTextCursor::Document);
        QTextBlockFormat spaced;
        spaced.setBottomMargin(lineHeight / 3.0);
        all.mergeBlockFormat(spaced);
        all.createList(QTextListFormat::ListDisc);
        list->setMinimumHeight(lineHeight * static_cast<int>(std::min<qsizetype>(2 * lines.size() + 1, 20)));
        list->setReadOnly(true);
        list->setAccessibleName(headline);
        layout->addWidget(list);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    layout->addWidget(buttons);
    buttons->setFocus();
    dialog.exec();
}

} // namespace ws
