// Whether one player can get stuck, by a search over every cell with every set of used keys and doors.
// All keys are `a`, and all doors `A`. Returns twice the fewest steps to the boss, plus 1 if there is a trap.
#include <cstddef>
#include <cstdint>
#include <vector>

extern "C" int search(const char* tiles, int64_t size, int64_t stride, int64_t start, int64_t boss) {
    std::vector<uint32_t> bit(size);
    uint32_t keys = 0, doors = 0;
    for (int cell = 0, count = 0; cell < size; ++cell)
        if (tiles[cell] == 'a' || tiles[cell] == 'A') (tiles[cell] == 'a' ? keys : doors) |= bit[cell] = 1u << count++;
    // A table of the map for each set that turns up: 1 for a state that is reached, and 2 if it can reach the boss.
    std::vector<std::vector<uint8_t>> marks((keys | doors) + 1);
    struct State { uint32_t used; int cell; };
    std::vector<State> queue, hopeful;
    auto reach = [&](State state) {
        if (marks[state.used].empty()) marks[state.used].resize(size);
        marks[state.used][state.cell] = 1, queue.push_back(state);
    };
    const int ways[] = {int(-stride), -1, 1, int(stride)};
    int fewest = 0, level = 0;
    reach({0, int(start)});
    for (size_t head = 0, level_end = 1; head < queue.size(); ++head) {
        if (head == level_end) ++level, level_end = queue.size();
        const State state = queue[head];
        if (state.cell == boss) {
            if (!fewest) fewest = level;
            marks[state.used][boss] = 2, hopeful.push_back(state);
            continue;
        }
        const bool has_key = __builtin_popcount(state.used & keys) > __builtin_popcount(state.used & doors);
        for (int way : ways) {
            const int next = state.cell + way;
            const uint32_t used = state.used | bit[next];
            if (tiles[next] == '#' || (tiles[next] == 'A' && used != state.used && !has_key)) continue;
            if (marks[used].empty() || !marks[used][next]) reach({used, next});
        }
    }
    for (size_t head = 0; head < hopeful.size(); ++head) {
        const State state = hopeful[head];
        for (uint32_t used : {state.used, state.used & ~bit[state.cell]}) {
            const bool paid = used == state.used || tiles[state.cell] != 'A' ||
                              __builtin_popcount(used & keys) > __builtin_popcount(used & doors);
            for (int way : ways)
                if (paid && !marks[used].empty() && marks[used][state.cell + way] == 1)
                    marks[used][state.cell + way] = 2, hopeful.push_back({used, state.cell + way});
        }
    }
    return 2 * fewest + (fewest && hopeful.size() < queue.size());
}
