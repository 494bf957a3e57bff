#pragma once

#include <QHash>
#include <deque>

namespace ws::solver {

/// Numbers values from 0 in the order in which they are first met. References to them stay valid.
template <class T>
class Interner {
public:
    int operator()(const T& value)
    {
        if (const auto known = m_numbers.constFind(value); known != m_numbers.cend())
            return *known;
        m_values.push_back(value);
        return *m_numbers.insert(value, size() - 1);
    }
    const T& operator[](int number) const { return m_values[number]; }
    int size() const { return static_cast<int>(m_values.size()); }

private:
    QHash<T, int> m_numbers;
    std::deque<T> m_values;
};

} // namespace ws::solver
