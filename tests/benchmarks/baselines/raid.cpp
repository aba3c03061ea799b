// One breadth-first search on a flat map with a wall around it. The caller owns the memory, so none is allocated here.
#include <algorithm>
#include <cstdint>

extern "C" void search(const char* tiles, int64_t size, int64_t stride, int64_t boss, int* distances, int* queue) {
    std::fill(distances, distances + size, -1);
    int head = 0, tail = 0;
    distances[boss] = 0;
    queue[tail++] = boss;
    while (head < tail) {
        const int cell = queue[head++], further = distances[cell] + 1;
        auto step = [&](int neighbour) {
            if (tiles[neighbour] != '#' && distances[neighbour] < 0) {
                distances[neighbour] = further;
                queue[tail++] = neighbour;
            }
        };
        step(cell - stride);
        step(cell - 1);
        step(cell + 1);
        step(cell + stride);
    }
}
