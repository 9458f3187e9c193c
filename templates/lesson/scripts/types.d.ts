// The data that Rust writes into the page; see src/lesson/script.rs.
// Numbers of the row are text, to be read with BigInt. A pair is indexed by player.

type Mover = 0 | 1;

interface Move {
  to: string;
  gain: string;
  /** The places that it takes, from the first up to but not including the second. */
  tiles: [number, number];
  button: string;
  label: [string, string];
  said: [string, string];
  best: boolean;
  grade: string;
}

type CallEvent = "call" | "again" | "base" | "hit" | "return";

/** The end of the game has only the first three fields. */
interface Position {
  label: string;
  toGo: string;
  moves: Move[];
  /** Which of the moves each opponent makes. */
  optimal: number;
  greedy: number;
  folded: string;
  cell: { name: string; value: string; formula: string; link: string };
  call: Record<CallEvent | "name", string>;
}

interface Ending {
  text: string;
  role: string;
}

interface LessonData {
  start: string;
  scored: boolean;
  tiles: string[];
  terms: { running: string; final: string };
  endings: Record<"behind" | "level" | "ahead", Ending>;
  positions: Record<string, Position>;
  tree: { position: string; parent: number | null; mover: Mover; running: string }[];
  backups: { nodes: number[]; text: string }[];
  triangle: string[];
  /** A step is a position, an event, its depth, and the calls and cache hits so far. */
  calls: Record<string, { steps: [string, CallEvent, number, number, number][]; cut: string | null }>;
  /** A step is a position, and the place that it takes in the one array. */
  orders: Record<string, [string, number | null][]>;
}

/** A node of the tree as it is drawn now. */
interface TreeNode {
  position: string;
  mover: Mover;
  running: bigint;
  children: TreeNode[];
  box: SVGGElement;
  /** The edge that leads here, and its label. The root has neither. */
  edge?: SVGPathElement;
  label?: SVGGElement;
  dot?: SVGCircleElement;
  x: number;
  y: number;
}
