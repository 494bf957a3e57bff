#include "editor/views/solve/puzzle_layout.h"

#include <algorithm>

namespace ws {

namespace {

/// A box, or the gap through which an arrow crosses a row.
struct Seat {
    int row = 0;
    double width = 1;
    double x = 0;
    std::vector<size_t> above;
    std::vector<size_t> below;
};

std::vector<int> rowsOf(const std::vector<Puzzle>& puzzles)
{
    std::vector<int> rows(puzzles.size());
    for (size_t index = 0; index < puzzles.size(); ++index) {
        for (const int need : puzzles[index].needs)
            rows[index] = std::max(rows[index], rows[need] + 1);
    }
    return rows;
}

/// Moves a row's seats towards their neighbours, then apart until none overlap.
void arrangeRow(std::vector<Seat>& seats, std::vector<size_t>& row, bool downwards)
{
    for (const size_t index : row) {
        const std::vector<size_t>& neighbours = downwards ? seats[index].above : seats[index].below;
        double sum = 0;
        for (const size_t neighbour : neighbours)
            sum += seats[neighbour].x;
        if (!neighbours.empty())
            seats[index].x = sum / static_cast<double>(neighbours.size());
    }
    std::ranges::sort(row, {}, [&](size_t index) { return std::pair(seats[index].x, index); });
    double pushed = 0;
    for (size_t at = 1; at < row.size(); ++at) {
        Seat& seat = seats[row[at]];
        const Seat& left = seats[row[at - 1]];
        const double x = std::max(seat.x, left.x + (left.width + seat.width) / 2);
        pushed += x - seat.x;
        seat.x = x;
    }
    for (const size_t index : row)
        seats[index].x -= pushed / static_cast<double>(row.size());
}

void arrangeSeats(std::vector<Seat>& seats)
{
    std::vector<std::vector<size_t>> rows;
    for (size_t index = 0; index < seats.size(); ++index) {
        rows.resize(std::max<size_t>(rows.size(), seats[index].row + 1));
        rows[seats[index].row].push_back(index);
    }
    for (int sweep = 0; sweep < 7; ++sweep) {
        const bool downwards = sweep % 2 == 0;
        for (size_t step = 0; step < rows.size(); ++step)
            arrangeRow(seats, rows[downwards ? step : rows.size() - 1 - step], downwards);
    }
}

} // namespace

PuzzleLayout layOutPuzzles(const std::vector<Puzzle>& puzzles)
{
    std::vector<Seat> seats;
    for (const int row : rowsOf(puzzles))
        seats.push_back({.row = row});

    PuzzleLayout layout;
    std::vector<std::vector<size_t>> gaps;
    const auto link = [&](size_t upper, size_t lower) {
        seats[upper].below.push_back(lower);
        seats[lower].above.push_back(upper);
    };
    for (size_t index = 0; index < puzzles.size(); ++index) {
        for (const int need : puzzles[index].needs) {
            layout.arrows.push_back({.from = need, .to = static_cast<int>(index)});
            gaps.emplace_back();
            size_t last = need;
            for (int row = seats[need].row + 1; row < seats[index].row; ++row) {
                seats.push_back({.row = row, .width = 0.2});
                link(last, seats.size() - 1);
                last = seats.size() - 1;
                gaps.back().push_back(last);
            }
            link(last, index);
        }
    }

    arrangeSeats(seats);
    for (size_t index = 0; index < puzzles.size(); ++index)
        layout.centres.emplace_back(seats[index].x, seats[index].row);
    for (size_t arrow = 0; arrow < gaps.size(); ++arrow) {
        for (const size_t gap : gaps[arrow])
            layout.arrows[arrow].via.emplace_back(seats[gap].x, seats[gap].row);
    }
    return layout;
}

} // namespace ws
