// The rows, views and names that several test files share.

export const VIEWS = ["tree", "dag", "memo", "alphabeta", "strategy"];

/** Each game, as arguments. */
export const GAMES = [
  ["1,5,233,7"],
  ["5", "--game", "stones"],
  ["1,2,3,7", "--game", "front"],
  ["5,3,1,4", "--game", "remainder"],
  ["4,-10,-20,7", "--game", "runs"],
];

export const TEXTBOOK = ["[[3,12,8],[2,4,6],[14,5,2]]", "--game", "leaves"];
export const BOARD = ["XOX/OO./.X.", "--game", "tictactoe"];

/** The games that are not played on a row, and the labels that say least. */
export const OTHER_GAMES = [TEXTBOOK, ["1,2", "--game", "nim"], BOARD, ["9,1,3", "--labels", "minimal"]];

export const CHANCE = ["max(chance(1/2*8, 1/3*24, 1/6*-13), min(7, 15))", "--game", "leaves"];

export const THREE_PLAYERS = ["[[[(1,6,6),(7,1,2)],[(6,1,2),(7,2,1)]],[[(5,1,7),(1,5,2)],[(7,7,1),(5,2,5)]]]", "--game", "payoffs"];
export const BOUNDED = ["[[[2,2],[1,2]],[[0,2],[-1,0]]]", "--game", "leaves", "--levels", "max,chance,min", "--bounds", "-2,2"];

/** A Gambit file in which a player, a move and an outcome of chance have this name. */
export function gambitWith(name) {
  const quoted = `"${name.replaceAll('"', '\\"')}"`;
  const nodes = `c "" 1 "" { ${quoted} 1/3 "b" 2/3 } 0 p "" 1 1 "" { ${quoted} "d" } 0 t "" 1 "" { 1 2 } t "" 2 "" { -3 4 } t "" 1`;
  return [`EFG 2 R "" { ${quoted} "Bo" } ${nodes}`, "--game", "payoffs"];
}

/** One of each thing that a course's tree may have. */
export const COURSE_TREES = [
  CHANCE,
  [...BOUNDED, "--view", "alphabeta"],
  THREE_PLAYERS,
  ["[[[[(1,2,3,4),(4,3,2,-1)],(2,2,2,2)],chance(1/3*(3,0,1,2),2/3*(0,-3,1,1))],(0,1,1,1)]", "--game", "payoffs"],
  gambitWith("Stay out"),
  ['Start: [Left: [a: 3, b: 5], "Go right": max(c: 2, 甲: 9)]', "--game", "leaves", "--view", "alphabeta"],
  ["[[3,12,8],[5,x,9]]", "--game", "leaves", "--let", "x=4"],
  ["[[10,12]~7, 4, [2,[13,1]~3]~9]", "--game", "leaves", "--lookahead", "2"],
  ["1,5,233,7", "--lookahead", "2"],
  ["--game", "tictactoe", "--symmetry", "--lookahead", "2"],
];

/** Names that some format would take as markup. */
export const NAMES = [
  "O'Neil", "C#", "#1;", 'a"b', "a<b", "<b>x</b>", "A&B", "&amp;", "`x`", "*x*", "_x_", "a|b", "$$x^2$$", "%% c",
  "%%{init:{}}%%", "fa:fa-car", "[a](b)", "end", "1. Bob", "- 4", "direction LR", "a\\nb", "\\N", "{x}", "-->",
  "</script>", "50% ~^", "玩家一", "张三（先手）", "Zoë 😀",
];

export const NAME_PAIRS = NAMES.flatMap((name, i) => (i % 2 ? [] : [[name, NAMES[i + 1]]]));

/** What a node may be called: no name holds a bracket, or starts like a number or a quotation. */
export const NODE_NAMES = NAMES.filter((name) => !/[[({（]|^[\d`-]/.test(name));

/** A tree whose root has one leaf of this name. */
export const treeWith = (name) => [`[“${name}”: 1, 2]`, "--game", "leaves"];

/** A fixed row of this length with numbers from 1 to 97. */
export function rowOf(length) {
  return `[${Array.from({ length }, (_, i) => ((i * i * 31 + i * 17 + 5) % 97) + 1)}]`;
}
