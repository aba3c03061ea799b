// Dijkstra's search with a heap from every region, cut off at the range, resetting only what it touched.
#include <cstdint>
#include <queue>
#include <vector>

extern "C" void search(int64_t regions, const int* first_arc, const int* arc_regions, const int64_t* arc_lengths,
                       const int64_t* items, int64_t range, int64_t* totals) {
    using Entry = std::pair<int64_t, int>;
    const int64_t beyond = range + 1;
    std::vector<int64_t> distances(regions, beyond);
    std::vector<int> settled;
    auto further_first = [](const Entry& a, const Entry& b) { return a.first > b.first; };
    std::priority_queue<Entry, std::vector<Entry>, decltype(further_first)> heap(further_first);
    for (int source = 0; source < regions; ++source) {
        distances[source] = 0;
        heap.push({0, source});
        while (!heap.empty()) {
            const auto [distance, region] = heap.top();
            heap.pop();
            if (distance != distances[region]) continue;
            settled.push_back(region);
            for (int arc = first_arc[region]; arc < first_arc[region + 1]; ++arc) {
                const int64_t further = distance + arc_lengths[arc];
                if (further < distances[arc_regions[arc]]) {
                    distances[arc_regions[arc]] = further;
                    heap.push({further, arc_regions[arc]});
                }
            }
        }
        int64_t total = 0;
        for (int region : settled) {
            total += items[region];
            distances[region] = beyond;
        }
        totals[source] = total;
        settled.clear();
    }
}
