// One flood on a flat map with a wall around it, with a waiting list for each locked letter. Returns the documents.
#include <algorithm>
#include <cstdint>
#include <vector>

extern "C" int search(const char* tiles, int64_t size, int64_t stride, int64_t thief, bool* held, bool* seen, int* queue) {
    std::fill(seen, seen + size, false);
    std::fill(held, held + 26, false);
    std::vector<int> waiting[26];
    int head = 0, tail = 0, documents = 0;
    seen[thief] = true;
    queue[tail++] = thief;
    while (head < tail) {
        const int cell = queue[head++];
        const char tile = tiles[cell];
        if (tile == '$') {
            ++documents;
        } else if (tile >= 'a') {
            held[tile - 'a'] = true;
            for (int door : waiting[tile - 'a']) queue[tail++] = door;
            waiting[tile - 'a'].clear();
        } else if (tile >= 'A' && !held[tile - 'A']) {
            waiting[tile - 'A'].push_back(cell);
            continue;
        }
        auto step = [&](int neighbour) {
            if (tiles[neighbour] != '#' && !seen[neighbour]) {
                seen[neighbour] = true;
                queue[tail++] = neighbour;
            }
        };
        step(cell - stride);
        step(cell - 1);
        step(cell + 1);
        step(cell + stride);
    }
    return documents;
}
