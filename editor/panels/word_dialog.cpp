#include "editor/panels/word_dialog.h"

#include "editor/edits/mentions.h"
#include "editor/pickers/fields.h"
#include "editor/workbench/colors.h"
#include "editor/workbench/workbench.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace ws {
namespace {

std::optional<SheetRef> sheetOfWord(const Definition& definition, Kind kind, const Id& id)
{
    for (const auto& [path, file] : definition.files()) {
        for (int index = 0; index < std::ssize(file->sheets); ++index) {
            if (file->sheets[index].id == id && kindOfSheet(definition, file->sheets[index]) == kind)
                return SheetRef{file, index};
        }
    }
    return std::nullopt;
}

class WordDialog : public QDialog {
public:
    WordDialog(Workbench& workbench, Kind kind, const Id& id)
        : QDialog(workbench.window()), m_document(workbench.document()), m_kind(kind)
    {
        setWindowTitle(kind == Kind::Verb ? Tr::tr("Verb") : Tr::tr("Relation"));
        setMinimumWidth(480);
        const std::optional<SheetRef> source = sheetOfWord(m_document.definition(), kind, id);
        m_id->setText(id);
        m_id->setEnabled(!source);
        m_id->setPlaceholderText(kind == Kind::Verb ? Tr::tr("ring") : Tr::tr("under"));
        auto* form = new QFormLayout(this);
        form->addRow(u"id"_s, m_id);
        auto* taken =
            new QLabel(Tr::tr("The world has that already, under “Verbs and relations” in the tree."));
        setTone(taken, Tone::Error);
        form->addRow(QString(), taken);
        for (const PropertyInfo& info : allProperties()) {
            if (!info.appliesTo(kind) || info.type == ValueType::Base)
                continue;
            ValueField* field = m_fields[&info] = makeField(workbench, {}, info.name, &info);
            field->setObjectName(info.name);
            const Property* stated = source ? source->sheet().find(info.name) : nullptr;
            field->setValue(stated ? stated->value : info.defaultValue);
            auto* help = new QLabel(info.help());
            setTone(help, Tone::Muted);
            form->addRow(info.name, field);
            form->addRow(QString(), help);
        }

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form->addRow(buttons);
        if (source) {
            connect(buttons->addButton(Tr::tr("Delete"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                    this, [this] { remove(); });
        }
        const auto allow = [this, buttons, form, taken] {
            const bool isTaken = m_id->isEnabled() && hasSheet(fold(m_id->text()));
            form->setRowVisible(taken, isTaken);
            buttons->button(QDialogButtonBox::Ok)->setEnabled(isValidId(m_id->text()) && !isTaken);
        };
        allow();
        connect(m_id, &QLineEdit::textChanged, this, allow);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { store(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

private:
    bool hasSheet(const Id& id) const
    {
        const Vocabulary& words = m_document.definition().vocabulary();
        // Asked first, to spare nearly every keystroke a walk through all sheets.
        const bool isKnown = m_kind == Kind::Verb ? words.verb(id) != nullptr : words.relation(id) != nullptr;
        return isKnown && sheetOfWord(m_document.definition(), m_kind, id);
    }

    void store()
    {
        const Id id = fold(m_id->text());
        const bool isVerb = m_kind == Kind::Verb;
        const std::optional<SheetRef> source = sheetOfWord(m_document.definition(), m_kind, id);
        const QString path =
            source ? source->file->path
                   : freePath(*m_document.world(), (isVerb ? u"verbs/"_s : u"relations/"_s) + id + u".oi"_s);
        QString text = source ? m_document.text(path).valueOr({})
                              : writeSheet({{u"id"_s, id}, {u"base"_s, isVerb ? u"verb"_s : u"relation"_s}});
        const int index = source ? source->index : 0;
        for (const auto& [info, field] : m_fields.asKeyValueRange()) {
            text = field->value() == info->defaultValue
                       ? withoutProperty(text, index, info->name)
                       : withProperty(text, index, info->name, field->value());
        }
        Edit edit(m_document, Tr::tr("Edit %1").arg(id));
        edit.setText(path, text);
        edit.commit();
        accept();
    }

    void remove()
    {
        if (const std::optional<SheetRef> source =
                sheetOfWord(m_document.definition(), m_kind, m_id->text())) {
            const QString path = source->file->path;
            const QString rest = withoutSheet(m_document.text(path).valueOr({}), source->index);
            Edit edit(m_document, Tr::tr("Delete %1").arg(m_id->text()));
            edit.setFiles(
                {{path, rest.trimmed().isEmpty() ? FileContent() : textContent(m_document, path, rest)}});
            edit.commit();
        }
        accept();
    }

    Document& m_document;
    Kind m_kind;
    QLineEdit* m_id = new QLineEdit;
    QMap<const PropertyInfo*, ValueField*> m_fields;
};

} // namespace

void editWord(Workbench& workbench, Kind kind, const Id& id)
{
    WordDialog(workbench, kind, id).exec();
}

} // namespace ws
