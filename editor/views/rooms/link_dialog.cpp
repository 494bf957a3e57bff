#include "editor/views/rooms/link_dialog.h"

#include "editor/edits/objects.h"
#include "editor/pickers/reference_field.h"
#include "editor/workbench/controls.h"
#include "editor/workbench/workbench.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ws::rooms {
namespace {

class FormDialog : public QDialog {
public:
    FormDialog(const QString& title, QWidget* parent) : QDialog(parent)
    {
        setWindowTitle(title);
        setMinimumWidth(440);
        note->setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(form);
        layout->addWidget(note, 1);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    int exec() override
    {
        // Added last, so that the focus starts in the first field and Tab ends at the buttons.
        layout()->addWidget(m_buttons);
        return QDialog::exec();
    }

    void accept() override
    {
        if (const QString problem = objection ? objection() : QString(); problem.isEmpty())
            QDialog::accept();
        else
            note->setText(problem);
    }

    void setAcceptable(bool acceptable) { m_buttons->button(QDialogButtonBox::Ok)->setEnabled(acceptable); }

    template <class Widget>
    Widget* addRow(const QString& label, const char* name, Widget* field)
    {
        field->setObjectName(name);
        form->addRow(label, field);
        return field;
    }

    /// A row whose field counts only while its box is ticked.
    QCheckBox* addOptionalRow(const QString& label, const char* name, QWidget* field)
    {
        auto* box = new QCheckBox(label);
        box->setObjectName(u"has-"_s + QLatin1String(name));
        field->setObjectName(name);
        field->setEnabled(false);
        connect(box, &QCheckBox::toggled, field, &QWidget::setEnabled);
        form->addRow(box, field);
        setTabOrder(box, field);
        return box;
    }

    QFormLayout* form = new QFormLayout;
    QLabel* note = makePlainLabel();
    std::function<QString()> objection; ///< Why OK must not close the dialog yet, if so.

private:
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

class DoorRows {
public:
    DoorRows(FormDialog& dialog, Workbench& workbench, const Id& place)
        : m_definition(workbench.document().definition()), m_place(place),
          m_name(new QLineEdit(Tr::tr("door"))), m_key(new ReferenceField(workbench, thingsOnly())),
          m_keyLocation(new ReferenceField(workbench))
    {
        hasDoor = dialog.addOptionalRow(Tr::tr("With a &door:"), "door", m_name);
        m_isLocked = dialog.addOptionalRow(Tr::tr("&Locked, with the key:"), "key", m_key);
        dialog.addRow(Tr::tr("A new key lies in:"), "key-location", m_keyLocation);
        m_key->lineEdit()->setPlaceholderText(Tr::tr("a new key's name, or a thing that exists"));
        m_keyLocation->setValue(place);
        const auto update = [this] {
            m_isLocked->setEnabled(hasDoor->isChecked());
            m_key->setEnabled(hasDoor->isChecked() && m_isLocked->isChecked());
            const QString key = m_key->lineEdit()->text();
            m_keyLocation->setEnabled(m_key->isEnabled() && !key.isEmpty() &&
                                      objectCalled(m_definition, key).isEmpty());
        };
        const auto startTyping = [update](QLineEdit* line) {
            return [update, line](bool ticked) {
                update();
                if (ticked) {
                    line->setFocus();
                    line->selectAll();
                }
            };
        };
        QObject::connect(hasDoor, &QCheckBox::toggled, &dialog, startTyping(m_name));
        QObject::connect(m_isLocked, &QCheckBox::toggled, &dialog, startTyping(m_key->lineEdit()));
        QObject::connect(m_key->lineEdit(), &QLineEdit::textChanged, &dialog, update);
        update();
        dialog.objection = [this] {
            const QString holder = m_keyLocation->lineEdit()->text().simplified();
            return m_keyLocation->isEnabled() && !holder.isEmpty() &&
                           objectCalled(m_definition, holder).isEmpty()
                       ? Tr::tr("There is no “%1” for the key to lie in.").arg(holder)
                       : QString();
        };
    }

    std::optional<DoorPlan> plan() const
    {
        if (!hasDoor->isChecked())
            return std::nullopt;
        const Id holder = objectCalled(m_definition, m_keyLocation->lineEdit()->text());
        return DoorPlan{m_name->text().simplified(), m_isLocked->isChecked(),
                        m_key->lineEdit()->text().simplified(), holder.isEmpty() ? m_place : holder};
    }

    QCheckBox* hasDoor;

private:
    const Definition& m_definition;
    Id m_place;
    QLineEdit* m_name;
    QCheckBox* m_isLocked;
    ReferenceField* m_key;
    ReferenceField* m_keyLocation;
};

QComboBox* wayBox(const QString& way)
{
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setMaxVisibleItems(12);
    box->setToolTip(Tr::tr("A direction, or any word that the player types"));
    for (const Direction& direction : directions())
        box->addItem(direction.name);
    box->setCurrentIndex(box->findText(way));
    box->setEditText(way);
    return box;
}

QString wayIn(const QComboBox& box)
{
    return wayName(fold(box.currentText().trimmed()));
}

QString oppositeOf(const QString& way)
{
    const Direction* direction = findDirection(way);
    return direction ? direction->opposite : way;
}

/// Empty unless the place has that exit already, to somewhere else than `target`.
QString replacementNote(const Definition& definition, const Id& place, const QString& way, const Id& target)
{
    if (place.isEmpty())
        return {};
    for (const Passage& passage : passagesOf(definition, place)) {
        if (passage.way == way && !way.isEmpty() && (passage.to != target || target.isEmpty()))
            return Tr::tr("This replaces the exit %1 that %2 has now.")
                       .arg(way, displayName(definition, place)) +
                   u' ';
    }
    return {};
}

} // namespace

std::optional<LinkPlan> askForLink(Workbench& workbench, const LinkPlan& plan, QWidget* parent)
{
    const Definition& definition = workbench.document().definition();
    const bool isNew = plan.to.isEmpty();
    FormDialog dialog(isNew ? Tr::tr("New Room") : Tr::tr("New Exit"), parent);
    const auto nameLabel = [&](const Id& place) {
        return makePlainLabel(displayName(definition, place).left(60));
    };
    dialog.form->addRow(Tr::tr("From:"), nameLabel(plan.from));
    QLineEdit* name = isNew ? dialog.addRow(Tr::tr("To a new room &named:"), "name", new QLineEdit) : nullptr;
    if (!isNew)
        dialog.form->addRow(Tr::tr("To:"), nameLabel(plan.to));
    QComboBox* way = dialog.addRow(Tr::tr("By &going:"), "way", wayBox(plan.way));
    QComboBox* back = wayBox(plan.wayBack.isEmpty() ? oppositeOf(plan.way) : plan.wayBack);
    QCheckBox* hasBack = dialog.addOptionalRow(Tr::tr("And a way &back:"), "way-back", back);
    hasBack->setChecked(plan.from != plan.to &&
                        replacementNote(definition, plan.to, wayIn(*back), plan.from).isEmpty());
    const DoorRows door(dialog, workbench, plan.from);
    door.hasDoor->setEnabled(plan.from != plan.to);

    const auto review = [&] {
        const bool areWords = isValidId(wayIn(*way)) && (!hasBack->isChecked() || isValidId(wayIn(*back)));
        dialog.setAcceptable(areWords && (!name || !name->text().trimmed().isEmpty()));
        dialog.note->setText(!areWords ? Tr::tr("A way is one word, such as north or xyzzy.")
                                       : replacementNote(definition, plan.from, wayIn(*way), plan.to) +
                                             (hasBack->isChecked() ? replacementNote(definition, plan.to,
                                                                                     wayIn(*back), plan.from)
                                                                   : QString()));
    };
    const QObject whileOpen;
    QObject::connect(way, &QComboBox::currentTextChanged, &whileOpen, [&] {
        back->setEditText(oppositeOf(wayIn(*way)));
        review();
    });
    QObject::connect(back, &QComboBox::currentTextChanged, &whileOpen, review);
    QObject::connect(hasBack, &QCheckBox::toggled, &whileOpen, review);
    if (name)
        QObject::connect(name, &QLineEdit::textChanged, &whileOpen, review);
    review();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;

    LinkPlan answer = plan;
    answer.newRoomName = name ? name->text().simplified() : QString();
    answer.way = wayIn(*way);
    answer.wayBack = hasBack->isChecked() ? wayIn(*back) : QString();
    answer.door = door.plan();
    return answer;
}

std::optional<DoorPlan> askForDoor(Workbench& workbench, const Id& place, QWidget* parent)
{
    FormDialog dialog(Tr::tr("New Door"), parent);
    const DoorRows door(dialog, workbench, place);
    door.hasDoor->setChecked(true);
    return dialog.exec() == QDialog::Accepted ? door.plan() : std::nullopt;
}

std::optional<QString> askForLine(const QString& title, const QString& label, const QString& text,
                                  QWidget* parent)
{
    FormDialog dialog(title, parent);
    QLineEdit* line = dialog.addRow(label, "name", new QLineEdit(text));
    line->selectAll();
    dialog.setAcceptable(!text.isEmpty());
    QObject::connect(line, &QLineEdit::textChanged, &dialog,
                     [&dialog](const QString& now) { dialog.setAcceptable(!now.trimmed().isEmpty()); });
    return dialog.exec() == QDialog::Accepted ? std::optional(line->text().simplified()) : std::nullopt;
}

} // namespace ws::rooms
