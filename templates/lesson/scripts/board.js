// Part 2: a game against greedy or optimal play. A game is just the list of moves made so far.

import { data, ending, written } from "./data.js";
import { all, html, one } from "./dom.js";

/** @param {HTMLElement} board */
export function setUpBoard(board) {
  /** @type {HTMLSelectElement[]} */
  const [side, opponent] = all(board, "select");
  const status = one(board, ".status");
  /** @type {Move[]} */
  let played = [];

  const position = () => data.positions[played.at(-1)?.to ?? data.start];
  const isYours = (/** @type {number} */ turn) => turn % 2 === Number(side.value);
  const lastOfYours = () => played.findLastIndex((_, turn) => isYours(turn));

  /** @param {Move[]} moves */
  function setMoves(moves) {
    played = moves;
    const now = position();
    if (!isYours(played.length) && now.moves.length > 0) {
      played.push(now.moves[opponent.value === "greedy" ? now.greedy : now.optimal]);
    }
    drawTiles();
    drawButtons();
    drawScore();
    one(board, ".log").replaceChildren(...played.map(logLine));
  }

  /** @param {Move} move */
  function play(move) {
    setMoves([...played, move]);
    (board.querySelector(".moves button") ? one(board, ".moves button") : status).focus({ preventScroll: true });
  }

  function drawTiles() {
    const tiles = data.tiles.map((text) => html("li", "tile", text));
    played.forEach((move, turn) => {
      for (const tile of tiles.slice(...move.tiles)) {
        tile.classList.add(`p${(turn % 2) + 1}`);
        tile.append(html("span", "badge", `${turn + 1}`));
      }
    });
    // The buttons offer every move. As a shortcut, a number that is a move by itself can be pressed.
    for (const move of position().moves.filter(({ tiles: [from, to] }) => to - from === 1)) {
      tiles[move.tiles[0]].classList.add("open");
      tiles[move.tiles[0]].addEventListener("click", () => play(move));
    }
    one(board, ".tiles").replaceChildren(...tiles);
  }

  function drawButtons() {
    const buttons = position().moves.map((move) => {
      const button = html("button", "", move.button);
      button.addEventListener("click", () => play(move));
      return button;
    });
    one(board, ".moves").replaceChildren(...buttons);
    one(board, "[name=undo]").setAttribute("aria-disabled", String(lastOfYours() < 0));
  }

  function drawScore() {
    const scores = [0n, 0n];
    played.forEach((move, turn) => (scores[turn % 2] += BigInt(move.gain)));
    all(board, "output").forEach((output, player) => (output.textContent = data.scored ? written(scores[player]) : ""));
    const isOver = position().moves.length === 0;
    status.textContent = isOver ? ending(scores[0] - scores[1]).text : (status.dataset.yourTurn ?? "");
  }

  /**
   * @param {Move} move
   * @param {number} turn
   */
  function logLine(move, turn) {
    const graded = isYours(turn) || !move.best;
    const grade = graded ? [" ", html("span", move.best ? "good" : "bad", move.grade)] : [];
    return html("li", "", move.said[turn % 2], ...grade);
  }

  one(board, "[name=undo]").addEventListener("click", () => setMoves(played.slice(0, Math.max(lastOfYours(), 0))));
  one(board, "[name=restart]").addEventListener("click", () => setMoves([]));
  for (const select of [side, opponent]) select.addEventListener("change", () => setMoves([]));
  setMoves([]);
}
