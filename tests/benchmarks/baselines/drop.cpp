// The drop by Lootpath's own method (core/puzzles/drop/yields.py), from the list of roads to every total.
// It keeps nothing for drawing a landing, and cannot be cancelled.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <memory>
#include <thread>
#include <vector>
#if defined(__AVX2__)
#include <immintrin.h>
#endif

namespace {

constexpr int CROWDED = 32, HUB_FACTOR = 8, MAX_BUCKETS = 1024, BATCHES = 128;
constexpr int LANES = 32, WIDE = 64, FEWEST_LANES = 4, NEARBY = 8 * LANES;
constexpr int64_t UNKNOWN = -1;

#if defined(__AVX512F__)
constexpr int WIDTH = 8;
#elif defined(__AVX2__)
constexpr int WIDTH = 4;
#else
constexpr int WIDTH = 2;
#endif
constexpr int VECTORS = LANES / WIDTH;
typedef int64_t Vector __attribute__((vector_size(8 * WIDTH)));
struct alignas(64) Row {
    Vector part[VECTORS];
};

inline bool any(Vector bits) {
#if defined(__AVX512F__)
    return _mm512_test_epi64_mask(__m512i(bits), __m512i(bits));
#elif defined(__AVX2__)
    return !_mm256_testz_si256(__m256i(bits), __m256i(bits));
#else
    return bits[0] | bits[1];
#endif
}

template <class T>
using Array = std::unique_ptr<T[]>;

// Memory that is not written until it is needed, unlike a std::vector's.
template <class T>
Array<T> uninitialised(size_t size) {
    return Array<T>(new T[size]);
}

// Threads share the totals without order, which costs no more than a plain access.
template <class T>
T load(const T& shared) {
    return __atomic_load_n(&shared, __ATOMIC_RELAXED);
}

template <class T>
void store(T& shared, T value) {
    __atomic_store_n(&shared, value, __ATOMIC_RELAXED);
}

struct Arc {
    int64_t length;
    int region;
} __attribute__((packed, aligned(4)));

struct Network {
    int regions;
    int64_t reach;
    const int64_t* items;
    std::vector<int> first_arc, order, part_sizes;
    Array<Arc> arcs;

    int degree(int region) const { return first_arc[region + 1] - first_arc[region]; }

    void list_arcs(int roads, const int* ends, const int64_t* lengths, int64_t range) {
        auto matters = [&](int road) { return lengths[road] <= range && ends[2 * road] != ends[2 * road + 1]; };
        first_arc.assign(regions + 2, 0);
        int64_t unit = 0;
        for (int road = 0; road < roads; ++road) {
            if (!matters(road)) continue;
            ++first_arc[ends[2 * road] + 2], ++first_arc[ends[2 * road + 1] + 2];
            if (unit == 1) continue;
            int64_t divisor = lengths[road];
            while (unit) divisor %= unit, std::swap(divisor, unit);
            unit = divisor;
        }
        unit = std::max<int64_t>(unit, 1);
        reach = range / unit;
        for (int region = 2; region < regions + 2; ++region) first_arc[region] += first_arc[region - 1];
        arcs = uninitialised<Arc>(first_arc.back());
        for (int road = 0; road < roads; ++road) {
            if (!matters(road)) continue;
            const int64_t length = lengths[road] / unit;
            const int first = ends[2 * road], second = ends[2 * road + 1];
            arcs[first_arc[first + 1]++] = {length, second};
            arcs[first_arc[second + 1]++] = {length, first};
        }
    }

    static void sort_by_length(Arc* start, int count, Arc* scratch) {
        int64_t longest = 0;
        for (int arc = 0; arc < count; ++arc) longest = std::max(longest, +start[arc].length);
        Arc *from = start, *to = scratch;
        for (int shift = 0; longest >> shift; shift += 8) {
            int places[257] = {};
            for (int arc = 0; arc < count; ++arc) ++places[(from[arc].length >> shift & 255) + 1];
            for (int digit = 1; digit < 256; ++digit) places[digit] += places[digit - 1];
            for (int arc = 0; arc < count; ++arc) to[places[from[arc].length >> shift & 255]++] = from[arc];
            std::swap(from, to);
        }
        if (from != start) std::copy_n(from, count, start);
    }

    void level_far_ends() {
        for (int region = 0; region < regions; ++region) {
            if (degree(region) <= CROWDED) continue;
            Arc *const start = &arcs[first_arc[region]], *const stop = start + degree(region);
            int64_t shortest = reach;
            for (Arc* arc = start; arc < stop; ++arc) shortest = std::min(shortest, +arc->length);
            for (Arc* arc = start; arc < stop; ++arc)
                if (arc->length + shortest > reach && degree(arc->region) == 1)
                    arc->length = arcs[first_arc[arc->region]].length = reach;
        }
    }

    void trim() {
        int most = 0, count = 0;
        for (int region = 0; region < regions; ++region) most = std::max(most, degree(region));
        if (most <= CROWDED) return;
        level_far_ends();
        std::vector<int> last_kept_to(regions, -1);
        const auto scratch = uninitialised<Arc>(most);
        for (int region = 0, arc = 0; region < regions; ++region) {
            const int start = count;
            for (; arc < first_arc[region + 1]; ++arc) {
                int& parallel = last_kept_to[arcs[arc].region];
                if (parallel < start) arcs[parallel = count++] = arcs[arc];
                else if (arcs[arc].length < arcs[parallel].length) arcs[parallel] = arcs[arc];
            }
            first_arc[region + 1] = count;
            if (count - start > CROWDED) sort_by_length(&arcs[start], count - start, scratch.get());
        }
    }

    void list_by_part() {
        order.resize(regions), part_sizes.assign(regions, 0);
        for (int root = 0, head = 0, tail = 0; root < regions; ++root) {
            if (part_sizes[root]) continue;
            const int start = tail;
            order[tail++] = root, part_sizes[root] = 1;
            for (; head < tail; ++head)
                for (int arc = first_arc[order[head]], stop = first_arc[order[head] + 1]; arc < stop; ++arc)
                    if (const int next = arcs[arc].region; !part_sizes[next])
                        order[tail++] = next, part_sizes[next] = 1;
            for (int position = start; position < tail; ++position) part_sizes[order[position]] = tail - start;
        }
    }

    std::pair<const Arc*, const Arc*> arcs_to_try(int region, int64_t spare) const {
        const Arc *start = arcs.get() + first_arc[region], *stop = arcs.get() + first_arc[region + 1];
        if (stop - start > CROWDED)
            stop = std::find_if(start, stop, [=](const Arc& arc) { return arc.length > spare; });
        return {start, stop};
    }
};

struct Buckets {
    struct Entry {
        int region, next;
    };
    int* firsts;
    Entry* entries;
    int64_t distance = 0;
    int used = 0, waiting = 0;

    void push(int64_t key, int region) {
        entries[++used] = {region, firsts[key]};
        firsts[key] = used, ++waiting;
    }

    std::pair<int64_t, int> pop() {
        while (!firsts[distance]) ++distance;
        const Entry entry = entries[firsts[distance]];
        firsts[distance] = entry.next, --waiting;
        return {distance, entry.region};
    }
};

// Quicker than std::priority_queue, since it picks a child without a branch.
struct Heap {
    int64_t* keys;
    int* regions;
    size_t waiting = 0;

    void push(int64_t key, int region) {
        size_t hole = waiting++;
        for (size_t parent; hole && keys[parent = (hole - 1) / 2] > key; hole = parent)
            keys[hole] = keys[parent], regions[hole] = regions[parent];
        keys[hole] = key, regions[hole] = region;
    }

    std::pair<int64_t, int> pop() {
        const std::pair least{keys[0], regions[0]};
        const int64_t key = keys[--waiting];
        size_t hole = 0;
        for (size_t child = 1; child < waiting; hole = child, child = 2 * hole + 1) {
            child += keys[child + 1] < keys[child];
            if (key <= keys[child]) break;
            keys[hole] = keys[child], regions[hole] = regions[child];
        }
        keys[hole] = key, regions[hole] = regions[waiting];
        return least;
    }
};

// One thread's searches.
struct Worker {
    const Network& net;
    int64_t* totals;
    uint8_t* reaches_all;
    const int hub_above, regions = net.regions, room = net.first_arc[regions] + 2;
    const unsigned wrap = ~0u >> __builtin_clz(regions);
    std::vector<int64_t> distances = std::vector<int64_t>(regions, net.reach + 1);
    std::vector<int> slots = std::vector<int>(regions, -1), buckets = std::vector<int>(MAX_BUCKETS);
    Array<int> settled = uninitialised<int>(regions), queue = uninitialised<int>(wrap + 1);
    Array<int> heap_regions = uninitialised<int>(room);
    Array<int64_t> heap_keys = uninitialised<int64_t>(room), nearests = uninitialised<int64_t>(regions);
    Array<Buckets::Entry> entries = uninitialised<Buckets::Entry>(room);
    Array<Row> all_rows = uninitialised<Row>(regions);
    Array<bool> changes = Array<bool>(new bool[regions]());

    template <class Queue>
    int settle(int source, Queue frontier) {
        int64_t* const known = distances.data();
        int* const order = settled.get();
        const int64_t reach = net.reach;
        int count = 0;
        frontier.push(known[source] = 0, source);
        while (frontier.waiting) {
            const auto [distance, region] = frontier.pop();
            if (distance != known[region]) continue;
            order[count++] = region;
            for (auto [arc, stop] = net.arcs_to_try(region, reach - distance); arc < stop; ++arc)
                if (const int64_t further = distance + arc->length; further < known[arc->region])
                    frontier.push(known[arc->region] = further, arc->region);
        }
        return count;
    }

    void answer_for_part(int count, int64_t total) {
        store<uint8_t>(reaches_all[settled[0]], 1);
        int furthest = count - 1;
        while (furthest && load(reaches_all[settled[furthest]])) --furthest;
        const int64_t spare = net.reach - distances[settled[furthest]];
        for (int position = 0; position < count && distances[settled[position]] <= spare; ++position)
            store(totals[settled[position]], total), store<uint8_t>(reaches_all[settled[position]], 1);
    }

    void answer_dead_ends(int count, int64_t total) {
        for (int arc = net.first_arc[settled[0]]; arc < net.first_arc[settled[0] + 1]; ++arc) {
            const int end = net.arcs[arc].region;
            if (net.degree(end) != 1) continue;
            const int64_t spare = net.reach - net.arcs[arc].length;
            while (distances[settled[count - 1]] > spare) total -= net.items[settled[--count]];
            store(totals[end], total + (distances[end] > spare ? net.items[end] : 0));
        }
    }

    bool search_bundle(const int* landings, int lanes, int count) {
        const int64_t reach = net.reach;
        const Vector beyond = Vector{} + (reach + 1);
        Row* __restrict const rows = all_rows.get();
        int64_t* __restrict const nearest = nearests.get();
        int *__restrict const order = settled.get(), *__restrict const slot_of = slots.data();
        bool* __restrict const changed = changes.get();
        for (int slot = 0; slot < count; ++slot) slot_of[order[slot]] = slot, nearest[slot] = reach + 1;
        for (int lane = 0; lane < lanes; ++lane) {
            const int slot = queue[lane] = slot_of[landings[lane]];
            std::fill_n(rows[slot].part, VECTORS, beyond);
            rows[slot].part[lane / WIDTH][lane % WIDTH] = nearest[slot] = 0, changed[slot] = true;
        }
        int64_t credit = 0;
        unsigned head = 0, tail = lanes;
        for (int passed = 0; (passed < count || head != tail) && credit >= 0;) {
            int here;
            bool again = false;
            if (head != tail) here = queue[head++ & wrap], again = here < passed;
            else if (!changed[here = passed++]) continue;
            changed[here] = false;
            const int64_t least = nearest[here];
            auto [arc, stop] = net.arcs_to_try(order[here], reach - least);
            credit += (1 + stop - arc) * (again ? -1 : LANES);
            const Vector* const from = rows[here].part;
            for (; arc < stop; ++arc) {
                const int64_t length = arc->length;
                if (least + length > reach) continue;
                int there = slot_of[arc->region];
                if (there < 0)
                    there = slot_of[arc->region] = count++, order[there] = arc->region, nearest[there] = reach + 1;
                Vector* const to = rows[there].part;
                if (nearest[there] > reach) {
#pragma GCC unroll 16
                    for (int part = 0; part < VECTORS; ++part) to[part] = beyond;
                }
                nearest[there] = std::min(nearest[there], least + length);
                Vector differences{};
#pragma GCC unroll 16
                for (int part = 0; part < VECTORS; ++part) {
                    const Vector before = to[part], offer = from[part] + length;
                    differences |= before ^ (to[part] = offer < before ? offer : before);
                }
                const bool newly = any(differences) & !changed[there];
                changed[there] |= newly;
                queue[tail & wrap] = there;
                tail += newly & (there < passed);
            }
        }
        Vector yields[VECTORS] = {};
        for (int slot = 0; slot < count; ++slot) {
            slot_of[order[slot]] = -1, changed[slot] = false;
            if (nearest[slot] > reach) continue;
            const int64_t amount = net.items[order[slot]];
#pragma GCC unroll 16
            for (int part = 0; part < VECTORS; ++part) yields[part] += (rows[slot].part[part] < beyond) & amount;
        }
        if (credit < 0) return false;
        for (int lane = 0; lane < lanes; ++lane)
            store<int64_t>(totals[landings[lane]], yields[lane / WIDTH][lane % WIDTH]);
        return true;
    }

    void add_up_yields(const int* sources, const int* stop) {
        for (bool bundling = true; sources < stop; ++sources) {
            const int source = *sources;
            if (load(totals[source]) != UNKNOWN) continue;
            const int count = net.reach < MAX_BUCKETS ? settle(source, Buckets{buckets.data(), entries.get()})
                                                      : settle(source, Heap{heap_keys.get(), heap_regions.get()});
            int64_t total = 0;
            for (int position = 0; position < count; ++position) total += net.items[settled[position]];
            store(totals[source], total);
            if (count == net.part_sizes[source]) answer_for_part(count, total);
            if (net.degree(source) > CROWDED) answer_dead_ends(count, total);
            const int64_t beyond = net.reach + 1;
            for (int position = 0; position < count; ++position) distances[settled[position]] = beyond;
            if (!bundling || count < WIDE) continue;
            int landings[LANES], lanes = 0;
            for (int position = 0; position < std::min(count, NEARBY) && lanes < LANES; ++position)
                if (const int region = settled[position];
                    load(totals[region]) == UNKNOWN && net.degree(region) <= hub_above)
                    landings[lanes++] = region;
            if (lanes >= FEWEST_LANES) bundling = search_bundle(landings, lanes, count);
        }
    }
};

}  // namespace

// Fills `totals`, lists the best landings in `best`, and returns their number.
extern "C" int search(int64_t regions, const int64_t* items, int64_t roads, const int* ends, const int64_t* lengths,
                      int64_t range, int64_t threads, int64_t* totals, int* best) {
    Network net{int(regions), 0, items};
    net.list_arcs(roads, ends, lengths, range);
    net.trim();
    net.list_by_part();
    const int hub_above = std::max<int>(CROWDED, HUB_FACTOR * net.first_arc[regions] / regions);
    std::fill_n(totals, regions, UNKNOWN);
    std::vector<uint8_t> reaches_all(regions);

    auto share_out = [&](const std::vector<int>& sources) {
        if (sources.empty()) return;
        const int count = sources.size(), size = 1 + count / BATCHES, batches = (count + size - 1) / size;
        const int apart = (batches + threads - 1) / threads;
        std::atomic<int> next{0};
        auto work = [&] {
            Worker worker{net, totals, reaches_all.data(), hub_above};
            for (int turn; (turn = next++) < apart * threads;)
                if (const int first = (turn / threads + turn % threads * apart) * size; first < count)
                    worker.add_up_yields(sources.data() + first, sources.data() + std::min(count, first + size));
        };
        std::vector<std::thread> others;
        for (int thread = 1; thread < std::min<int>(threads, batches); ++thread) others.emplace_back(work);
        work();
        for (auto& other : others) other.join();
    };

    std::vector<int> hubs, &rest = net.order;
    for (int region = 0; region < regions; ++region)
        if (net.degree(region) > hub_above) hubs.push_back(region);
    share_out(hubs);
    auto known = [&](int region) { return totals[region] != UNKNOWN; };
    if (!hubs.empty()) rest.erase(std::remove_if(rest.begin(), rest.end(), known), rest.end());
    share_out(rest);

    const int64_t answer = *std::max_element(totals, totals + regions);
    int count = 0;
    for (int region = 0; region < regions; ++region)
        if (totals[region] == answer) best[count++] = region;
    return count;
}
