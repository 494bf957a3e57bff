#include "editor/views/rooms/grid_layout.h"

#include <QHash>
#include <QRandomGenerator>
#include <QSet>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace ws::rooms {
namespace {

constexpr double costOfCrossingABox = 14;
constexpr double costOfCrossingALine = 2;
constexpr double costOfStubs = 4;
constexpr int movesPerNode = 500;
constexpr int movesInAll = 120'000;

int spanOf(QPoint offset)
{
    return std::max(std::abs(offset.x()), std::abs(offset.y()));
}

double strainOf(const Tie& tie, QPoint offset)
{
    const double length = std::hypot(offset.x(), offset.y());
    double strain = 0.6 * std::min(length - 1, 3 + length / 4);
    if (!tie.step.isNull()) {
        const double cosine =
            QPoint::dotProduct(offset, tie.step) / length / std::hypot(tie.step.x(), tie.step.y());
        strain += cosine > 0.999 ? 0 : 0.8 + 4 * (1 - cosine);
    }
    return strain * tie.strength + (spanOf(offset) > longestLine ? costOfStubs : 0);
}

/// Visits the points of a line between two cells, in half cells: a box stands where both are even.
template <class Visit>
void alongLine(QPoint from, QPoint to, Visit visit)
{
    const int steps = 2 * spanOf(to - from);
    for (int step = 1; step < steps && steps <= 2 * longestLine; ++step)
        visit(from * 2 + (QPointF(to - from) * 2 * step / steps).toPoint());
}

/// Joins nodes into rigid clusters along the strongest ties first, then eases single nodes.
class GridArranger {
public:
    GridArranger(int count, const std::vector<Tie>& ties)
        : m_ties(ties), m_cells(count), m_tiesOf(count), m_clusterOf(count), m_clusters(count)
    {
        for (int node = 0; node < count; ++node) {
            m_clusterOf[node] = node;
            m_clusters[node] = {.nodes = {node}, .boxes = {QPoint()}};
        }
        for (const Tie& tie : ties) {
            m_tiesOf[tie.from].push_back(tie);
            m_tiesOf[tie.to].push_back({tie.to, tie.from, -tie.step, tie.strength});
        }
    }

    GridLayout arrange()
    {
        std::vector<size_t> order(m_ties.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](size_t index) { return std::pair(-m_ties[index].strength, index); });
        for (const size_t index : order)
            merge(m_ties[index]);

        GridLayout layout;
        const auto moves = std::min<size_t>(movesPerNode, movesInAll / std::max<size_t>(1, m_cells.size()));
        for (Cluster& cluster : m_clusters) {
            if (cluster.nodes.size() > 2)
                ease(cluster, moves * cluster.nodes.size());
            if (!cluster.nodes.empty())
                layout.clusters.push_back(std::move(cluster.nodes));
        }
        layout.cells = std::move(m_cells);
        return layout;
    }

private:
    struct Cluster {
        std::vector<int> nodes;
        QSet<QPoint> boxes;       ///< In half cells.
        QHash<QPoint, int> lines; ///< How many pass each half cell.
    };

    /// Of a node at `cell`, with its ties into `host`.
    double costAt(int node, QPoint cell, const Cluster& host) const
    {
        double cost = costOfCrossingABox * host.lines.value(cell * 2);
        for (const Tie& tie : m_tiesOf[node]) {
            if (&m_clusters[m_clusterOf[tie.to]] != &host)
                continue;
            cost += strainOf(tie, m_cells[tie.to] - cell);
            alongLine(cell, m_cells[tie.to], [&](QPoint point) {
                cost += host.boxes.contains(point) ? costOfCrossingABox
                                                   : costOfCrossingALine * host.lines.value(point);
            });
        }
        return cost;
    }

    /// Adds a node's box and lines to the cluster's grid, or with -1 takes them off.
    void mark(int node, Cluster& cluster, int change)
    {
        if (change > 0)
            cluster.boxes.insert(m_cells[node] * 2);
        else
            cluster.boxes.remove(m_cells[node] * 2);
        for (const Tie& tie : m_tiesOf[node]) {
            if (&m_clusters[m_clusterOf[tie.to]] == &cluster) {
                const auto [first, last] = std::minmax(tie.from, tie.to);
                alongLine(m_cells[first], m_cells[last],
                          [&](QPoint point) { cluster.lines[point] += change; });
            }
        }
    }

    QPoint bestShift(const Cluster& guest, const Cluster& host, QPoint ideal) const
    {
        QPoint best;
        double lowest = HUGE_VAL;
        const auto consider = [&](QPoint shift) {
            double cost = 0;
            for (const int node : guest.nodes) {
                if (cost >= lowest || host.boxes.contains((m_cells[node] + shift) * 2))
                    return;
                cost += costAt(node, m_cells[node] + shift, host);
            }
            if (cost < lowest) {
                lowest = cost;
                best = shift;
            }
        };
        consider(ideal);
        // Far rings are only sampled, so that a crowd around one room costs little.
        for (int ring = 1; ring <= 3 || lowest == HUGE_VAL; ring += 1 + ring / 8) {
            for (int along = -ring; along < ring; along += 1 + ring / 8) {
                for (const QPoint offset :
                     {QPoint(ring, along), QPoint(-along, ring), QPoint(-ring, -along), QPoint(along, -ring)})
                    consider(ideal + offset);
            }
        }
        return best;
    }

    void merge(Tie tie)
    {
        if (m_clusterOf[tie.from] == m_clusterOf[tie.to])
            return;
        if (m_clusters[m_clusterOf[tie.from]].nodes.size() < m_clusters[m_clusterOf[tie.to]].nodes.size())
            tie = {tie.to, tie.from, -tie.step, tie.strength};
        Cluster& host = m_clusters[m_clusterOf[tie.from]];
        Cluster& guest = m_clusters[m_clusterOf[tie.to]];
        const QPoint shift = bestShift(guest, host, m_cells[tie.from] + tie.step - m_cells[tie.to]);
        for (const int node : guest.nodes) {
            m_cells[node] += shift;
            m_clusterOf[node] = m_clusterOf[tie.from];
            host.nodes.push_back(node);
            mark(node, host, 1);
        }
        guest = {};
    }

    /// Annealing, from a temperature too low to break up what already fits.
    void ease(Cluster& cluster, size_t moves)
    {
        QRandomGenerator random(1);
        const auto anyOf = [&](const auto& list) {
            return list[random.bounded(static_cast<int>(list.size()))];
        };
        for (size_t move = 0; move < moves; ++move) {
            const int node = anyOf(cluster.nodes);
            const Tie tie = anyOf(m_tiesOf[node]);
            const QPoint jitter{random.bounded(3) - 1, random.bounded(3) - 1};
            const QPoint cell = move % 3 == 0   ? m_cells[node] + jitter
                                : move % 3 == 1 ? m_cells[tie.to] - tie.step + jitter
                                                : m_cells[tie.to] - tie.step * (1 + random.bounded(3));
            if (cluster.boxes.contains(cell * 2))
                continue;
            const double heat =
                std::max(0.0, 1 - 1.3 * static_cast<double>(move) / static_cast<double>(moves));
            const double tolerance =
                cluster.nodes.size() > 20 ? -2 * heat * std::log(1 - random.generateDouble()) : 0;
            mark(node, cluster, -1);
            if (costAt(node, cell, cluster) < costAt(node, m_cells[node], cluster) + tolerance)
                m_cells[node] = cell;
            mark(node, cluster, 1);
        }
    }

    const std::vector<Tie>& m_ties;
    std::vector<QPoint> m_cells;
    std::vector<std::vector<Tie>> m_tiesOf;
    std::vector<int> m_clusterOf;
    std::vector<Cluster> m_clusters;
};

} // namespace

GridLayout layOutOnGrid(int nodeCount, const std::vector<Tie>& ties)
{
    return GridArranger(nodeCount, ties).arrange();
}

} // namespace ws::rooms
