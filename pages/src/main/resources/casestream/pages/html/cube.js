"use strict";

// Zooms an unfolded cube, names the cell under the pointer, and follows letters over cut edges.
for (const figure of document.querySelectorAll(".cube")) {
  const side = 2 * Number(figure.dataset.n);
  const faces = JSON.parse(figure.dataset.faces);
  const viewport = figure.querySelector(".viewport");
  const net = figure.querySelector(".net");
  const readout = figure.querySelector("output");
  const scrolled = () => `${viewport.scrollLeft} ${viewport.scrollTop}`;
  let zoom = 1;
  let scrolledToMark = "";

  const centreOn = (element) => {
    const target = element.getBoundingClientRect();
    const frame = viewport.getBoundingClientRect();
    viewport.scrollBy(
      target.x + target.width / 2 - frame.x - viewport.clientWidth / 2,
      target.y + target.height / 2 - frame.y - viewport.clientHeight / 2);
  };

  // Zooming homes in on the fault, or the start, until the user scrolls elsewhere.
  const setZoom = (wanted) => {
    const homing = zoom === 1 || scrolled() === scrolledToMark;
    const x = (viewport.scrollLeft + viewport.clientWidth / 2) / zoom;
    const y = (viewport.scrollTop + viewport.clientHeight / 2) / zoom;
    zoom = Math.min(Math.max(wanted, 1), Math.max(2, 2 ** Math.ceil(Math.log2(side / 3))));
    net.style.width = net.style.height = `${100 * zoom}%`;
    net.classList.toggle("zoomed", zoom > 4 && side > 16);
    viewport.scrollTo(x * zoom - viewport.clientWidth / 2, y * zoom - viewport.clientHeight / 2);
    if (homing) {
      centreOn(net.querySelector(".fault") ?? net.querySelector(".start"));
      scrolledToMark = scrolled();
    }
  };

  // A face is [column, row, fixed, right, down]; an axis is 0..2, or 3..5 from its far end.
  const cellAt = ({ x, y }) => {
    const face = faces.find(([column, row]) =>
      column === Math.floor(x / side) && row === Math.floor(y / side));
    if (!face) return null;
    const cell = [];
    [0, Math.floor(x % side) | 1, Math.floor(y % side) | 1].forEach((distance, i) => {
      const axis = face[2 + i];
      cell[axis % 3] = axis < 3 ? distance : side - distance;
    });
    return cell;
  };

  const point = (event) => {
    const place = new DOMPoint(event.clientX, event.clientY);
    const cell = cellAt(place.matrixTransform(net.getScreenCTM().inverse()));
    readout.value = cell ? `cell ${cell.join(" ")}` : "Point at a cell for its coordinates.";
  };

  // A thread as thin as a small cube's would vanish on a large one.
  figure.style.setProperty("--thread", `${Math.min(0.6, 0.12 + side / 200)}px`);
  readout.value = "Point at a cell for its coordinates.";
  for (const button of figure.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", () => setZoom(zoom * Number(button.dataset.zoom)));
  }
  net.addEventListener("pointermove", point);
  net.addEventListener("click", (event) => {
    point(event);
    if (!event.target.matches(".letter")) return;
    for (const letter of net.querySelectorAll(".letter")) {
      const isTwin = letter.textContent === event.target.textContent;
      letter.classList.toggle("twin", isTwin);
      if (isTwin && letter !== event.target) centreOn(letter);
    }
  });
}
