// The five methods, written straight from the textbook, each telling where it is at every step.

/** Games as `{ start, moves(position), result(position) }`, with results for the first player. */
export const rowGame = (row) => ({
  start: { row, lead: 0, sign: 1 },
  moves: ({ row, lead, sign }) =>
    [[row[0], row.slice(1)], [row.at(-1), row.slice(0, -1)]]
      .slice(0, row.length)
      .map(([gain, rest]) => ({ row: rest, lead: lead + sign * gain, sign: -sign, gain })),
  result: ({ lead }) => lead,
});

export const treeGame = (tree) => ({ start: tree, moves: (node) => (Array.isArray(node) ? node : []), result: (leaf) => leaf });

const hasLine = (board, mark) => ["012", "345", "678", "036", "147", "258", "048", "246"].some((line) => [...line].every((i) => board[i] === mark));

export const boardGame = (text) => ({
  start: text.replaceAll("/", ""),
  moves(board) {
    const free = [...board].flatMap((mark, i) => (mark === "." ? [i] : []));
    const mark = free.length % 2 === 1 ? "X" : "O";
    return hasLine(board, "X") || hasLine(board, "O") ? [] : free.map((i) => board.slice(0, i) + mark + board.slice(i + 1));
  },
  result: (board) => hasLine(board, "X") - hasLine(board, "O"),
});

const way = (path) => path.join(".") || "0";

/** Minimax or alpha-beta. Each step is the way to a node, and the value that it has just got. */
export function search(game, prunes) {
  const steps = [];
  const visit = (position, path, isMax, alpha, beta) => {
    const moves = game.moves(position);
    let best = moves.length === 0 ? game.result(position) : isMax ? -Infinity : Infinity;
    if (moves.length > 0) steps.push([way(path)]);
    for (const [i, next] of moves.entries()) {
      if (prunes && alpha >= beta) {
        steps.push([way(path)]);
        break;
      }
      best = Math[isMax ? "max" : "min"](best, visit(next, [...path, i + 1], !isMax, alpha, beta));
      [alpha, beta] = isMax ? [Math.max(alpha, best), beta] : [alpha, Math.min(beta, best)];
    }
    steps.push([way(path), best]);
    return best;
  };
  visit(game.start, [], true, -Infinity, Infinity);
  return steps;
}

export function cached(row) {
  const [steps, cache] = [[], new Map()];
  const best = (i, j, path) => {
    if (i < j && !cache.has(`${i},${j}`)) {
      steps.push([way(path)]);
      cache.set(`${i},${j}`, Math.max(row[i] - best(i + 1, j, [...path, 1]), row[j] - best(i, j - 1, [...path, 2])));
    }
    const value = i === j ? row[i] : cache.get(`${i},${j}`);
    steps.push([way(path), value]);
    return value;
  };
  best(0, row.length - 1, []);
  return steps;
}

export function greedy(row) {
  const [game, steps, path] = [rowGame(row), [], []];
  for (let position = game.start; position.row.length > 0; ) {
    const place = position.row[0] >= position.row.at(-1) ? 0 : 1;
    position = game.moves(position)[place];
    path.push(place + 1);
    steps.push([way(path), position.lead]);
  }
  return [...steps, steps.at(-1)];
}

/** Each step is a cell, its value, and the cells that it depends on. */
export function table(row) {
  const [steps, dp] = [[], row.map(() => [])];
  for (let i = row.length - 1; i >= 0; i--) {
    for (let j = i; j < row.length; j++) {
      dp[i][j] = i === j ? row[i] : Math.max(row[i] - dp[i + 1][j], row[j] - dp[i][j - 1]);
      steps.push([`${i}.${j}`, dp[i][j], i === j ? [] : [`${i}.${j - 1}`, `${i + 1}.${j}`]]);
    }
  }
  return steps;
}
