// A student's right program for each puzzle. The benchmark puts the puzzle's name for KIND.
import java.io.*;
import java.util.*;

class Input {
    static final BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    static String word() throws IOException {
        while (!words.hasMoreTokens()) words = new StringTokenizer(lines.readLine());
        return words.nextToken();
    }

    static int number() throws IOException {
        return Integer.parseInt(word());
    }
}

public class Main extends Input {
    static void raid() throws IOException {
        int h = number(), w = number(), players = number(), count = 0, head = 0, tail = 0;
        char[] grid = new char[(h + 2) * (w + 1)];
        Arrays.fill(grid, 'X');
        for (int y = 1; y <= h; y++) word().getChars(0, w, grid, y * (w + 1));
        int[] dps = new int[128], queue = new int[grid.length], steps = {-w - 1, w + 1, -1, 1};
        while (players-- > 0) dps[word().charAt(0)] = number();
        grid[queue[tail++] = new String(grid).indexOf('B')] = 'X';
        for (int hp = number(), rate = 0; head < tail && (hp -= rate) > 0; )
            for (int end = tail; head < end; head++)
                for (int step : steps) {
                    int to = queue[head] + step;
                    if (grid[to] == 'X') continue;
                    if (grid[to] != '.') count++;
                    rate += dps[grid[to]];
                    grid[queue[tail++] = to] = 'X';
                }
        System.out.println(count);
    }

    static void heist() throws IOException {
        for (int cases = number(); cases > 0; cases--) {
            int h = number(), w = number(), stride = w + 3, count = 0, tail = 0;
            char[] grid = new char[(h + 4) * stride];
            Arrays.fill(grid, '*');
            for (int y = 1; y <= h + 2; y++) Arrays.fill(grid, y * stride, y * stride + w + 2, '.');
            for (int y = 2; y < h + 2; y++) word().getChars(0, w, grid, y * stride + 1);
            boolean[] held = new boolean[128];
            for (char key : word().toCharArray()) held[key] = true;
            int[] queue = new int[grid.length], before = new int[grid.length], waiting = new int[128];
            int[] steps = {-stride, stride, -1, 1};
            grid[queue[tail++] = stride] = '*';
            for (int head = 0; head < tail; head++)
                for (int step : steps) {
                    int to = queue[head] + step, tile = grid[to], key = Character.toLowerCase(tile);
                    if (tile == '*') continue;
                    grid[to] = '*';
                    if (key != tile && !held[key]) {
                        before[to] = waiting[key];
                        waiting[key] = to;
                        continue;
                    }
                    held[tile] = true;
                    for (; waiting[tile] > 0; waiting[tile] = before[waiting[tile]]) queue[tail++] = waiting[tile];
                    if (tile == '$') count++;
                    queue[tail++] = to;
                }
            System.out.println(count);
        }
    }

    static void drop() throws IOException {
        int n = number(), range = number(), roads = number(), best = 0;
        int[] items = new int[n];
        int[][] d = new int[n][n];
        for (int i = 0; i < n; i++) {
            items[i] = number();
            Arrays.fill(d[i], 999);
            d[i][i] = 0;
        }
        while (roads-- > 0) {
            int a = number() - 1, b = number() - 1;
            d[a][b] = d[b][a] = Math.min(d[a][b], number());
        }
        for (int k = 0; k < n; k++)
            for (int[] row : d)
                for (int j = 0; j < n; j++) row[j] = Math.min(row[j], row[k] + d[k][j]);
        for (int[] row : d) {
            int total = 0;
            for (int j = 0; j < n; j++) if (row[j] <= range) total += items[j];
            best = Math.max(best, total);
        }
        System.out.println(best);
    }

    public static void main(String[] arguments) throws IOException {
        KIND();
    }
}
