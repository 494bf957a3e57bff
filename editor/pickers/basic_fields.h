#pragma once

#include "editor/pickers/value_field.h"

class QCheckBox;
class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace ws {

class FlagField : public ValueField {
    Q_OBJECT

public:
    explicit FlagField(QWidget* parent = nullptr);
    QString value() const override;
    void setValue(const QString& value) override;
    void setMixed() override;

private:
    QCheckBox* m_box;
};

/// One of a list. A value that is not in the list is shown too.
class ChoiceField : public ValueField {
    Q_OBJECT

public:
    explicit ChoiceField(std::function<QStringList()> choices, QWidget* parent = nullptr);
    QString value() const override;
    void setValue(const QString& value) override;
    void setMixed() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::function<QStringList()> m_choices;
    QStringList m_listed;
    QComboBox* m_box;
};

/// Text of any number of lines, in a box that grows with it.
class TextField : public ValueField {
    Q_OBJECT

public:
    explicit TextField(QWidget* parent = nullptr);
    QString value() const override;
    void setValue(const QString& value) override;
    void setMixed() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitHeight();

    QPlainTextEdit* m_text;
    QString m_settled;
    bool m_showing = false;
};

/// A button that sums up a value which has an editor of its own.
class SummaryField : public ValueField {
    Q_OBJECT

public:
    using Summarize = QString (*)(const QString& value);

    SummaryField(const QIcon& icon, Summarize summarize, Id owner,
                 const std::function<void(const Id&)>& open);
    QString value() const override { return m_value; }
    void setValue(const QString& value) override;
    void setOwner(const Id& owner) override { m_owner = owner; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSummary();

    Summarize m_summarize;
    QPushButton* m_button;
    Id m_owner;
    QString m_value;
    QString m_summary = tr("Edit…");
};

} // namespace ws
