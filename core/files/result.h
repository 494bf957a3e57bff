#pragma once

#include "core/files/text.h"

#include <optional>
#include <variant>

namespace ws {

/// Why something expected to fail sometimes did, in words for the user.
struct Failure {
    QString message;
    int line = 0; ///< In the file that was being read, if known.
};

template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result()
        requires std::is_same_v<T, std::monostate>
        : m_value(T())
    {
    }
    Result(T value) : m_value(std::move(value)) {}
    Result(Failure failure) : m_failure(std::move(failure)) {}

    explicit operator bool() const { return m_value.has_value(); }
    T& operator*() { return *m_value; }
    const T& operator*() const { return *m_value; }
    T* operator->() { return &*m_value; }
    const T* operator->() const { return &*m_value; }
    T valueOr(T other) const { return m_value.value_or(std::move(other)); }
    const Failure& failure() const { return m_failure; }
    const QString& error() const { return m_failure.message; }

private:
    std::optional<T> m_value;
    Failure m_failure;
};

/// Success is `return {};`.
using Status = Result<>;

} // namespace ws
