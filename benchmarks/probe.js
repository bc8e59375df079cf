// Runs before the page's own scripts. It times each input until the first painted frame that answers it, and
// until the one that shows Python's answer.

const probe = { first: [], unheld: [], full: [], tasks: [], settled: Promise.resolve() };
window.probe = probe;

/** The worker answers in order, so each answer is to the oldest of these. */
const unanswered = [];
/** The events that have been sent since the latest input began. */
let sent = [];
/** DevTools stamps a touch, and then holds it until the frame in hand has been drawn. A real finger is not held. */
let heldFor = 0;
addEventListener("pointerup", (event) => (heldFor = performance.now() - event.timeStamp), true);

window.Worker = class extends Worker {
  constructor(...settings) {
    super(...settings);
    this.addEventListener("message", () => {
      if (unanswered.length) unanswered.shift().isAnswered = true;
    });
  }

  postMessage(message, ...rest) {
    const request = { isAnswered: false };
    unanswered.push(request);
    // Slices of background work delay an input's answer, but are not it.
    if (!String(message).includes('"type":"work"')) sent.push(request);
    super.postMessage(message, ...rest);
  }
};

/** Whether the control that this very input pressed is in sight, and drawn with the mark's shading. */
function showsPress({ type, target, key }, keysOf) {
  return [...document.querySelectorAll("[data-pressed]")].some((control) => {
    const isOwn = control.contains(target) || (type === "keydown" && keysOf.get(control)?.includes(key));
    const { x, y, width, height } = control.getBoundingClientRect();
    const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return isOwn && isOnTop && /\d{3,}px inset/.test(getComputedStyle(control).boxShadow);
  });
}

/** Looks at the next frame as it is drawn. A task posted from there runs once it has been painted. */
function nextFrame(look) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve({ ...data, painted: performance.now() });
    requestAnimationFrame(() => port2.postMessage(look()));
  });
}

async function time(event) {
  sent = [];
  const named = [...document.querySelectorAll("[data-keys]")];
  const keysOf = new Map(named.map((control) => [control, control.dataset.keys.split(" ")]));
  const look = () => {
    const isFull = sent.every((request) => request.isAnswered);
    return { isFull, answers: isFull || showsPress(event, keysOf) };
  };
  const frames = [await nextFrame(look)];
  if (!sent.length) throw new Error(`${event.key ?? "A click"} did nothing, so it cannot be timed.`);
  while (!frames.at(-1).isFull) frames.push(await nextFrame(look));
  const first = frames.find((frame) => frame.answers).painted - event.timeStamp;
  probe.first.push(first);
  probe.unheld.push(event.pointerType === "touch" ? first - heldFor : first);
  probe.full.push(frames.at(-1).painted - event.timeStamp);
}

for (const type of ["keydown", "click"]) {
  addEventListener(
    type,
    (event) => {
      if (event.isTrusted) probe.settled = time(event);
    },
    true,
  );
}

new PerformanceObserver((list) => {
  probe.tasks.push(...list.getEntries().map(({ duration }) => duration));
}).observe({ type: "longtask" });
