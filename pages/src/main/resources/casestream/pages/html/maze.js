
// Plays the frames that MazeFrames wrote. A cell is CELL wide, and rows and columns count from 1.
const CELL = 40;

function addShape(board, name, attributes, text = "") {
  const shape = document.createElementNS(board.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value);
  shape.textContent = text;
  board.append(shape);
}

function addLabel(board, kind, row, column, text) {
  const size = kind === "axis" ? 11 : Math.min(17, 52 / String(text).length);
  const place = { x: (column - 0.5) * CELL, y: (row - 0.5) * CELL };
  addShape(board, "text", { class: kind, ...place, "font-size": size }, text);
}

function addSquare(board, kind, row, column, side, inset, more = {}) {
  const width = side * CELL - 2 * inset;
  const corner = { x: (column - 1) * CELL + inset, y: (row - 1) * CELL + inset };
  addShape(board, "rect", { class: kind, ...corner, width, height: width, rx: 4, ...more });
}

function pairs(numbers) {
  return Array.from({ length: numbers.length / 2 }, (_, i) => numbers.slice(2 * i, 2 * i + 2));
}

function drawBoard(board, size, walls, strongest, [, phase, , exit, square, runners]) {
  board.replaceChildren();
  for (let line = 1; line <= size; line++) {
    addLabel(board, "axis", 0.25, line, line);
    addLabel(board, "axis", line, 0.25, line);
  }
  walls.forEach((wall, cell) => {
    const row = Math.floor(cell / size) + 1;
    const column = (cell % size) + 1;
    const opacity = wall ? 0.62 + (0.38 * wall) / strongest : 1;
    addSquare(board, wall ? "wall" : "floor", row, column, 1, 1.5, { "fill-opacity": opacity });
    if (wall) addLabel(board, "on", row, column, wall);
  });
  addSquare(board, "exit", ...exit, 1, 1.5);
  addLabel(board, "on", ...exit, "E");
  const crowds = new Map();
  for (const place of pairs(runners).map(String)) crowds.set(place, (crowds.get(place) ?? 0) + 1);
  for (const [place, crowd] of crowds) {
    const [row, column] = place.split(",").map(Number);
    addSquare(board, "runner", row, column, 1, 5, { rx: CELL });
    addLabel(board, "on", row, column, crowd > 1 ? `×${crowd}` : "R");
  }
  if (square.length) addSquare(board, `square ${phase}`, ...square, 0);
}

function describeFrame([second, phase, steps, exit, square, runners]) {
  const [top, left, side] = square;
  const places = pairs(runners).map((place) => place.join(" "));
  const after = phase === "moved" ? "move" : "turn";
  return {
    moment: phase === "start" ? "Start" : `Second ${second}, after the ${after}`,
    steps,
    exit: exit.join(" "),
    square: side ? `side ${side} at ${top} ${left}, ${after === "move" ? "turns next" : "turned"}` : "none",
    runners: places.length > 10 ? `${places.length} inside` : places.join(", ") || "all have left",
  };
}

function playMaze(figure) {
  const size = Number(figure.dataset.size);
  const frames = JSON.parse(figure.dataset.frames);
  const board = figure.querySelector(".board");
  const slider = figure.querySelector("input");
  const strongest = Math.max(1, ...pairs(frames[0][6]).map(([, wall]) => wall));

  const show = () => {
    const index = slider.valueAsNumber;
    const walls = new Array(size * size).fill(0);
    for (const frame of frames.slice(0, index + 1)) {
      for (const [cell, wall] of pairs(frame[6])) walls[cell] = wall;
    }
    drawBoard(board, size, walls, strongest, frames[index]);
    const facts = describeFrame(frames[index]);
    for (const field of figure.querySelectorAll("[data-shows]")) {
      field.textContent = facts[field.dataset.shows];
    }
    slider.setAttribute("aria-valuetext", facts.moment);
  };

  const go = (where) => {
    const now = slider.valueAsNumber;
    slider.value = { first: 0, back: now - 1, on: now + 1, last: frames.length - 1 }[where];
    show();
  };

  const extent = size * CELL + CELL / 2 + 4;
  board.setAttribute("viewBox", `${-CELL / 2} ${-CELL / 2} ${extent} ${extent}`);
  board.style.minWidth = `${size * 26}px`;
  slider.max = frames.length - 1;
  slider.addEventListener("input", show);
  for (const button of figure.querySelectorAll("[data-go]")) {
    button.addEventListener("click", () => go(button.dataset.go));
  }
  show();
  return { figure, board, go };
}

const mazes = [...document.querySelectorAll(".maze")].map(playMaze);

function heightOnScreen({ board }) {
  const { top, bottom } = board.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

// Of the mazes on screen, the one that has the focus, or else the one of which most is seen.
function mazeForKeys() {
  const seen = mazes.filter((maze) => heightOnScreen(maze) > 0);
  const focused = seen.find(({ figure }) => figure.contains(document.activeElement));
  return focused ?? seen.sort((a, b) => heightOnScreen(b) - heightOnScreen(a))[0];
}

// A text or a table that has the focus keeps the keys, to scroll sideways. A slider does not keep
// them, because it still has the focus after its maze has left the screen.
document.addEventListener("keydown", (event) => {
  const where = { ArrowLeft: "back", ArrowRight: "on" }[event.key];
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (!where || modified || event.target.matches("[tabindex]")) return;
  const maze = mazeForKeys();
  maze?.go(where);
  if (maze || event.target.matches(".maze input")) event.preventDefault();
});
