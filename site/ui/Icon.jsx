/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4.5C17 4 14 4.5 12 6zv13.5",
  bulb: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  end: "M6 6l8 6-8 6zM18 6v12",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  forward: "M9 5l7 7-7 7",
  keys: "M3 7h18v11H3zM7 11h.01M10.3 11h.01M13.7 11h.01M17 11h.01M8 14.5h8",
  left: "M19 12H5M11 6l-6 6 6 6",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  pause: "M8 5v14M16 5v14",
  pin: "M9 4h6l-1 6 4 4H6l4-4zM12 14v7",
  play: "M8 5l11 7-11 7z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 14h10v6H7z",
  redo: "M15 6l5 5-5 5M20 11H9a4.5 4.5 0 0 0 0 9h2",
  restart: "M5 12a7 7 0 1 0 2.5-5.4M6 3v4.5h4.5",
  right: "M5 12h14M13 6l6 6-6 6",
  send: "M20 4L4 11l6 3 3 6zM20 4L10 14",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  start: "M18 6l-8 6 8 6zM6 6v12",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 6l-5 5 5 5M4 11h11a4.5 4.5 0 0 1 0 9h-2",
  up: "M12 19V5M6 11l6-6 6 6",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export const Icon = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
