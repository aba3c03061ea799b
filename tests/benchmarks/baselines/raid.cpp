// A raid with no locked doors by Lootpath's own method (core/puzzles/raid/searches/wave.py), from the tiles to each
// player's arrival and damage and every cell's way back. It cannot be cancelled.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <vector>

namespace {

enum : uint8_t { FREE, BLOCKED, FROM_BELOW, FROM_RIGHT, FROM_LEFT, FROM_ABOVE, SOURCE, WAY_BACK, OCCUPIED };
constexpr int64_t MARGIN = 2, NARROW = 4, BROAD = 48;
// The size of a frontier settles how a cell is best tested: by a branch, by arithmetic, or from a table.
enum Test { BRANCH, ARITHMETIC, TABLE };
constexpr int64_t IS_FREE[2 * OCCUPIED] = {1, 0, 0, 0, 0, 0, 0, 0, 1};

// Writes the field, and in the same pass returns whether the map has only floor and walls.
__attribute__((optimize("tree-vectorize", "vect-cost-model=dynamic")))
bool mark_walls(const uint8_t* __restrict tiles, int64_t height, int64_t width, uint8_t* __restrict field) {
    const int64_t stride = width + 2 * MARGIN;
    uint8_t other = 0;
    std::memset(field, BLOCKED, MARGIN * stride + MARGIN);
    field += MARGIN * stride + MARGIN;
    for (int64_t row = 0; row < height; ++row, tiles += width, field += stride) {
        for (int64_t column = 0; column < width; ++column) {
            field[column] = tiles[column] == '#';
            other |= (tiles[column] != '#') & (tiles[column] != '.');
        }
        std::memset(field + width, BLOCKED, 2 * MARGIN);
    }
    std::memset(field, BLOCKED, MARGIN * stride - MARGIN);
    return !other;
}

inline int64_t straight_on(const uint8_t* field, const int64_t* aheads, int64_t cell, int64_t most) {
    if (field[cell] & OCCUPIED) return 0;
    const int64_t ahead = aheads[field[cell]], aside = aheads[field[cell] ^ 1];
    for (int64_t steps = 0; steps < most; ++steps, cell += ahead)
        if ((field[cell - aside] ^ BLOCKED) | (field[cell + aside] ^ BLOCKED) | field[cell + ahead]) return steps;
    return most;
}

inline int64_t run_corridors(uint8_t* __restrict field, const int64_t* aheads, int* start, int* stop, int64_t steps) {
    for (const int* cell = start; cell < stop; ++cell) steps = straight_on(field, aheads, *cell, steps);
    if (stop - start > 1) steps /= 2;
    for (int* cell = start; steps && cell < stop; ++cell) {
        const int64_t from = *cell;
        const uint8_t way = field[from];
        const int64_t ahead = aheads[way];
        if (std::abs(ahead) == 1 && steps > 16) std::memset(field + (ahead > 0 ? from + 1 : from - steps), way, steps);
        else
            for (int64_t step = 1; step <= steps; ++step) field[from + step * ahead] = way;
        *cell = from + steps * ahead;
    }
    return steps;
}

template <Test test>
inline int* reach(uint8_t* __restrict field, int* tail, int64_t cell, uint8_t before, uint8_t direction) {
    const int64_t free = test == TABLE ? IS_FREE[before] : !(before & WAY_BACK);
    if (test == BRANCH && !free) return tail;
    field[cell] = before + free * direction;
    *tail = cell;
    return tail + free;
}

template <Test test, class Arrive>
__attribute__((always_inline))
inline int* widen(uint8_t* __restrict field, int64_t stride, const int* start, const int* stop, int* tail,
                  Arrive arrive) {
    uint8_t bits = 0;
    for (const int* each = start; each < stop; ++each) {
        const int64_t cell = *each;
        const uint8_t above = field[cell - stride], below = field[cell + stride];
        const uint8_t left = field[cell - 1], right = field[cell + 1];
        tail = reach<test>(field, tail, cell - stride, above, FROM_BELOW);
        tail = reach<test>(field, tail, cell - 1, left, FROM_RIGHT);
        tail = reach<test>(field, tail, cell + 1, right, FROM_LEFT);
        tail = reach<test>(field, tail, cell + stride, below, FROM_ABOVE);
        bits |= field[cell];
    }
    if (__builtin_expect(bits & OCCUPIED, 0))
        for (; start < stop; ++start)
            if (field[*start] & OCCUPIED) arrive(*start);
    return tail;
}

__attribute__((noinline))
void spread(uint8_t* __restrict field, int64_t stride, int boss, const std::vector<int>& players, int64_t* arrivals,
            int* queue) {
    const int64_t aheads[] = {0, 0, -stride, -1, 1, stride};
    for (int cell : players) field[cell] |= OCCUPIED;
    field[queue[0] = boss] |= SOURCE;
    int64_t second = 0, run = 0;
    auto arrive = [&](int64_t cell) {
        for (size_t player = 0; player < players.size(); ++player)
            if (players[player] == cell) arrivals[player] = second;
    };
    for (int *start = queue, *stop = queue + 1; start < stop;) {
        int* const first = start - queue > 4 * (stop - start) ? queue : stop;
        if (stop - start < NARROW) stop = widen<BRANCH>(field, stride, start, stop, first, arrive);
        else if (stop - start < BROAD) stop = widen<ARITHMETIC>(field, stride, start, stop, first, arrive);
        else stop = widen<TABLE>(field, stride, start, stop, first, arrive);
        start = first;
        ++second;
        if (start < stop && stop - start < NARROW)
            second += run = run_corridors(field, aheads, start, stop, 4 * run + 2);
    }
}

// Returns how many players deal damage.
int fight(int64_t hp, int players, const int64_t* arrivals, const int64_t* dps, int64_t* damage) {
    std::vector<std::pair<int64_t, int64_t>> arriving;
    for (int player = 0; player < players; ++player)
        if (arrivals[player] >= 0) arriving.push_back({arrivals[player], dps[player]});
    std::sort(arriving.begin(), arriving.end());
    int64_t rate = 0, missed = 0, end = 0;
    for (const auto& [arrival, strength] : arriving) {
        if (rate && end <= arrival) break;
        rate += strength, missed += strength * arrival;
        end = (hp + missed + rate - 1) / rate;
    }
    int looters = 0;
    for (int player = 0; player < players; ++player) {
        damage[player] = arrivals[player] < 0 ? 0 : std::max<int64_t>(0, end - arrivals[player]) * dps[player];
        looters += damage[player] > 0;
    }
    return looters;
}

}  // namespace

// `markers` are the row and column of each player and then of the boss. Returns the answer, or -1 for other tiles.
extern "C" int search(const uint8_t* tiles, int64_t height, int64_t width, int64_t players, const int64_t* markers,
                      const int64_t* dps, int64_t hp, uint8_t* __restrict field, int* queue, int64_t* arrivals,
                      int64_t* damage) {
    if (!mark_walls(tiles, height, width, field)) return -1;
    const int64_t stride = width + 2 * MARGIN;
    auto index = [&](int marker) { return (markers[2 * marker] + MARGIN) * stride + markers[2 * marker + 1] + MARGIN; };
    std::vector<int> starts(players);
    for (int player = 0; player < players; ++player) starts[player] = index(player), arrivals[player] = -1;
    spread(field, stride, index(players), starts, arrivals, queue);
    return fight(hp, players, arrivals, dps, damage);
}
