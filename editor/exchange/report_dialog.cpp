#include "editor/exchange/report_dialog.h"

#include "core/files/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace ws {

void showReport(QWidget* parent, const QString& title, const QString& headline, const QStringList& lines)
{
    QDialog dialog(parent);
    dialog.setObjectName(u"report"_s);
    dialog.setWindowTitle(title);
    auto* layout = new QVBoxLayout(&dialog);
    auto* label = new QLabel(headline);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setMinimumWidth(dialog.fontMetrics().averageCharWidth() * 70);
    layout->addWidget(label);
    if (!lines.isEmpty()) {
        auto* list = new QPlainTextEdit(u"• "_s + lines.join(u"\n• "));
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
