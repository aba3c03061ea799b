// A plain annealer for a heist from outside. It orders documents and optional keys by reversing and moving stretches,
// and measures each leg with the keys held by then.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <random>
#include <unordered_map>
#include <vector>

namespace {

constexpr int FAR = 1 << 24;

struct Heist {
    const uint8_t* tiles;  // With a ring of floor and then one of walls around the map.
    int size, stride;
    std::vector<int> stops;
    // By keys held and stop, the steps to each stop. The last row is from the ring.
    std::unordered_map<int, std::vector<std::vector<int>>> tables;

    bool is_key(int stop) const { return tiles[stops[stop]] >= 'a'; }

    std::vector<int> steps_from(int stop, int held) const {
        std::vector<int> steps(size, FAR), queue, row;
        if (stop < int(stops.size())) queue.push_back(stops[stop]);
        for (int cell = 0; stop == int(stops.size()) && cell < size; ++cell)
            if (tiles[cell] == '.' && (cell / stride == 1 || cell / stride == size / stride - 2 || cell % stride == 1 ||
                                       cell % stride == stride - 2))
                queue.push_back(cell);
        for (int cell : queue) steps[cell] = 0;
        for (size_t head = 0; head < queue.size(); ++head)
            for (int way : {-stride, -1, 1, stride}) {
                const int next = queue[head] + way, tile = tiles[next];
                const bool locked = tile >= 'A' && tile <= 'Z' && !(held >> (tile - 'A') & 1);
                if (steps[next] < FAR || tile == '#' || locked) continue;
                steps[next] = steps[queue[head]] + 1;
                queue.push_back(next);
            }
        for (int cell : stops) row.push_back(steps[cell]);
        return row;
    }

    // Gives up once it is over `most`.
    int length(const std::vector<int>& order, const std::vector<char>& fetched, int held, int most) {
        auto* table = &tables.try_emplace(held, stops.size() + 1).first->second;
        int total = 0, at = stops.size();
        for (int stop : order) {
            if (!fetched[stop]) continue;
            if ((*table)[at].empty()) (*table)[at] = steps_from(at, held);
            if ((total += (*table)[at][stop]) > most) return FAR;
            at = stop;
            if (!is_key(stop)) continue;
            held |= 1 << (tiles[stops[stop]] - 'a');
            table = &tables.try_emplace(held, stops.size() + 1).first->second;
        }
        return total;
    }
};

}  // namespace

// The first `walked` of the `stops` are a route that can be walked, and the rest are keys that it leaves.
// Returns the fewest steps found.
extern "C" int search(const uint8_t* tiles, int64_t size, int64_t stride, const int* stops, int64_t count,
                      int64_t walked, int64_t held, int64_t milliseconds) {
    Heist heist{tiles, int(size), int(stride), {stops, stops + count}};
    std::vector<int> order(count), tried;
    std::vector<char> fetched(count);
    for (int stop = 0; stop < count; ++stop) order[stop] = stop, fetched[stop] = stop < walked;
    int steps = heist.length(order, fetched, held, FAR - 1), best = steps;
    std::mt19937 random(1);
    std::exponential_distribution<double> allowance;
    const auto started = std::chrono::steady_clock::now();
    for (double done = 0; done < 1;) {
        const double temperature = 15 * std::pow(0.2 / 15, done);
        for (int move = 0; move < 1000; ++move) {
            int cuts[] = {int(random() % count), int(random() % (count + 1)), int(random() % (count + 1))};
            if (random() % 2) cuts[1] = std::min<int>(count, cuts[0] + 1 + random() % 3);
            const int stop = order[cuts[0]], kind = random() % 4;
            const bool toggles = heist.is_key(stop) && random() % 2;
            std::sort(cuts, cuts + 3);
            const auto first = (tried = order).begin();
            if (kind < 2) std::reverse(first + cuts[kind], first + cuts[kind + 1]);
            if (kind == 2 || (kind < 2 && random() % 2)) std::rotate(first + cuts[0], first + cuts[1], first + cuts[2]);
            if (kind == 3) std::reverse(first + cuts[0], first + cuts[2]);
            fetched[stop] ^= toggles;
            const int length = heist.length(tried, fetched, held, steps + int(temperature * allowance(random)));
            if (length < FAR) order.swap(tried), steps = length, best = std::min(best, steps);
            else fetched[stop] ^= toggles;
        }
        const std::chrono::duration<double, std::milli> spent = std::chrono::steady_clock::now() - started;
        done = spent.count() / milliseconds;
    }
    return best;
}
