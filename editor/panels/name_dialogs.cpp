#include "editor/panels/name_dialogs.h"

#include "core/sim/replies.h"
#include "editor/edits/objects.h"
#include "editor/edits/renaming.h"
#include "editor/edits/uses.h"
#include "editor/pickers/line_field.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/dialogs.h"
#include "editor/workbench/workbench.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>
#include <algorithm>

namespace ws {
namespace {

struct NameQuestion {
    QString title;
    QString explanation;
    QString proposed;
    QStringList suggestions;
    std::function<Status(const QString&)> check;
};

std::optional<QString> askForName(QWidget* parent, const NameQuestion& question)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(question.title);
    dialog.setMinimumWidth(420);
    QLabel* explanation = makePlainLabel(question.explanation);
    auto* field = new LineField;
    QLabel* objection = makePlainLabel();
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{explanation, field, objection})
        layout->addWidget(widget);
    QPushButton* ok = addDialogButtons(dialog, Tr::tr("OK"));
    explanation->setWordWrap(true);
    objection->setWordWrap(true);
    setTone(objection, Tone::Error);
    field->setSuggestions(suggestionsFrom(question.suggestions));
    field->setValue(question.proposed);
    field->lineEdit()->selectAll();

    const auto judge = [&] {
        const Status allowed = question.check(field->value());
        ok->setEnabled(static_cast<bool>(allowed));
        objection->setText(field->value() == question.proposed ? QString() : allowed.error());
    };
    judge();
    QObject::connect(field->lineEdit(), &QLineEdit::textChanged, &dialog, judge);
    QObject::connect(field->lineEdit(), &QLineEdit::returnPressed, ok, &QPushButton::click);
    return dialog.exec() == QDialog::Accepted ? std::optional(field->value()) : std::nullopt;
}

Status checkPropertyName(const QString& typed)
{
    const QString name = fold(typed);
    const QStringList parts = name.split(u'.');
    if (!std::all_of(parts.begin(), parts.end(), [](const QString& part) { return isValidId(part); }))
        return Failure{Tr::tr("A name is made of letters, digits, - and _, with no spaces.")};
    if (name == u"id" || name == u"patch" || name.startsWith(u"ws."))
        return Failure{Tr::tr("That name is Worldsheet's own.")};
    return {};
}

enum class InScripts { Absent, Change, Leave, Cancel };

/// Only the author knows whether "key" in a script means the key.
InScripts askAboutScripts(Workbench& workbench, const Id& id, const Id& newId)
{
    QStringList lines;
    for (const Occurrence& use : findInScripts(*workbench.document().world(), id))
        lines.append(
            u"• %1:%2: %3"_s.arg(use.where.path, QString::number(use.where.line), use.text.left(80)));
    if (lines.isEmpty())
        return InScripts::Absent;
    PlainMessage question(
        workbench.window(), QMessageBox::Question,
        Tr::tr("These lines of scripts have “%1” in quotes. Change it to “%2” there too?").arg(id, newId),
        listBriefly(lines));
    const QPushButton* leave = question.addButton(Tr::tr("Leave Them"), QMessageBox::NoRole);
    question.addButton(QMessageBox::Cancel);
    question.setDefaultButton(question.addButton(Tr::tr("Change Them"), QMessageBox::YesRole));
    question.exec();
    if (question.clickedButton() == question.defaultButton())
        return InScripts::Change;
    return question.clickedButton() == leave ? InScripts::Leave : InScripts::Cancel;
}

} // namespace

std::optional<QString> askForPropertyName(QWidget* parent, const QString& prefix)
{
    NameQuestion question{.check = checkPropertyName};
    if (prefix.isEmpty()) {
        question.title = Tr::tr("Add a Property");
        question.explanation =
            Tr::tr("Its name, such as coins or asked. Rules and texts can read and set it. "
                   "A name that starts with “reply.” replaces one of the game's stock replies.");
        for (const StockReply& reply : stockReplies())
            question.suggestions.append(u"reply."_s + reply.name);
    } else {
        question.title = Tr::tr("Add an Exit");
        question.explanation =
            Tr::tr("A direction such as north or up, or any word that the player may type.");
        for (const Direction& direction : directions())
            question.suggestions.append(direction.name);
    }
    const std::optional<QString> name = askForName(parent, question);
    if (!name)
        return std::nullopt;
    return prefix.isEmpty() ? fold(*name) : prefix + wayName(fold(*name));
}

void askToRename(Workbench& workbench, const Id& id)
{
    const Definition& definition = workbench.document().definition();
    if (const Status possible = canRename(definition, id, freeId(definition, u"renamed"_s)); !possible)
        return workbench.showStatus(possible.error());
    const std::optional<QString> newId =
        askForName(workbench.window(),
                   {.title = Tr::tr("Rename Id"),
                    .explanation = Tr::tr("The new id of %1. Everything that names it follows, and old saves "
                                          "still find it. The name that players see stays as it is.")
                                       .arg(displayName(definition, id)),
                    .proposed = id,
                    .check = [&](const QString& typed) { return canRename(definition, id, typed); }});
    const InScripts inScripts = newId ? askAboutScripts(workbench, id, fold(*newId)) : InScripts::Cancel;
    if (!newId || inScripts == InScripts::Cancel)
        return;
    Edit edit(workbench.document(), Tr::tr("Rename %1 to %2").arg(id, *newId));
    if (const Status renamed = renameObject(edit, id, *newId); !renamed)
        return workbench.showStatus(renamed.error());
    if (inScripts == InScripts::Change)
        renameInScripts(edit, id, *newId);
    edit.commit();
    workbench.navigator().select({fold(*newId)});
    if (inScripts == InScripts::Leave)
        emit workbench.navigator().usesRequested({id});
}

void askToMakeTemplate(Workbench& workbench, const Id& id)
{
    const Definition& definition = workbench.document().definition();
    const auto isFree = [&](const QString& typed) -> Status {
        if (!isValidId(typed))
            return Failure{Tr::tr("An id is made of letters, digits, - and _, with no spaces.")};
        if (freeId(definition, typed) != fold(typed) || definition.builtInBase(fold(typed)))
            return Failure{Tr::tr("That id is taken.")};
        return {};
    };
    const std::optional<QString> wanted = askForName(
        workbench.window(),
        {.title = Tr::tr("Make a Template"),
         .explanation = Tr::tr("The id of a new template, which takes over the properties and rules of "
                               "%1. All that you make from it inherit them.")
                            .arg(displayName(definition, id)),
         .proposed = freeId(definition, id + u"-template"_s),
         .check = isFree});
    if (!wanted)
        return;
    Edit edit(workbench.document(), Tr::tr("Make the template %1").arg(*wanted));
    const Id made = makeTemplate(edit, id, *wanted);
    edit.commit();
    workbench.navigator().select({made});
}

} // namespace ws
