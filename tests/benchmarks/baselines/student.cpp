// A student's program for each puzzle, each with one slip. The benchmark puts the puzzle's name for KIND.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The slip: the boss lives at exactly 0 HP.
void raid() {
    int h, w, p, hp, dps[128] = {};
    cin >> h >> w >> p;
    string grid(w + 1, 'X'), row;
    for (int y = 0; y < h; y++) cin >> row, grid += row + 'X';
    grid += string(w + 1, 'X');
    for (char id; p-- && cin >> id;) cin >> dps[int(id)];
    cin >> hp;
    vector<int> now{int(grid.find('B'))}, next;
    grid[now[0]] = 'X';
    int count = 0;
    for (int rate = 0; !now.empty() && (hp -= rate) >= 0; now.swap(next), next.clear())
        for (int cell : now)
            for (int to : {cell - w - 1, cell + w + 1, cell - 1, cell + 1})
                if (char tile = grid[to]; tile != 'X')
                    count += tile != '.', rate += dps[int(tile)], grid[to] = 'X', next.push_back(to);
    cout << count << '\n';
}

// The slip: only one door of a letter can wait for its key.
void heist() {
    int cases, h, w;
    for (cin >> cases; cases-- && cin >> h >> w;) {
        string edge = string(w + 3, '*') + string(w + 2, '.') + '*', grid = edge, row, keys;
        for (int y = 0; y < h; y++) cin >> row, grid += '.' + row + ".*";
        grid += string(w + 2, '.') + string(w + 4, '*');
        cin >> keys;
        int count = 0, waiting[128] = {};
        vector<int> queue{w + 3};
        for (size_t at = 0; at < queue.size(); at++)
            for (int step : {-w - 3, w + 3, -1, 1}) {
                int to = queue[at] + step, tile = grid[to];
                if (tile == '*') continue;
                grid[to] = '*';
                if (isupper(tile) && keys.find(tolower(tile)) == string::npos) { waiting[tolower(tile)] = to; continue; }
                if (islower(tile)) keys += tile;
                if (waiting[tile]) queue.push_back(waiting[tile]), waiting[tile] = 0;
                count += tile == '$';
                queue.push_back(to);
            }
        cout << count << '\n';
    }
}

// The slip: a distance starts at 15, which a range can reach.
void drop() {
    int n, range, roads, best = 0;
    cin >> n >> range >> roads;
    vector<int> items(n);
    vector<vector<int>> d(n, vector<int>(n, 15));
    for (int i = 0; i < n; i++) cin >> items[i], d[i][i] = 0;
    for (int a, b, length; roads-- && cin >> a >> b >> length;)
        d[a - 1][b - 1] = d[b - 1][a - 1] = min(d[a - 1][b - 1], length);
    for (int k = 0; k < n; k++)
        for (auto& row : d)
            for (int j = 0; j < n; j++) row[j] = min(row[j], row[k] + d[k][j]);
    for (auto& row : d) {
        int total = 0;
        for (int j = 0; j < n; j++) total += row[j] <= range ? items[j] : 0;
        best = max(best, total);
    }
    cout << best << '\n';
}

int main() { KIND(); }
