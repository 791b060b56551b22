// Partial pivoting. As in LAPACK, step k swaps row k with row `pivots[k]`.

// A magnitude and its row. Of equal ones the first wins, and NaN never does.
HELPER Pair better_pivot(Pair a, Pair b) { return b.x > a.x || (b.x == a.x && b.y < a.y) ? b : a; }
DEFINE_ALL_REDUCE(best_pivot, Pair, better_pivot)
