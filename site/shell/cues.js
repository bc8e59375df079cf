/** The moments of a game: a short tune if sound is on, and a shower of entries for a win. */

import { reducedMotion } from "../ui/canvas.js";
import { state } from "./state.js";

/** Semitones above A4. @type {Record<App.Cue, number[]>} */
const TUNES = { move: [-5], item: [7, 14], win: [3, 7, 10, 15], lose: [-2, -5, -9], timeup: [0, 0, -12] };
const BEAT_SECONDS = 0.11;
const SHOWER_SIZE = 36;

/** @type {AudioContext | undefined} */
let audio;

/** @param {App.Cue} name */
export function cue(name) {
  if (state.frame?.settings.sound) play(TUNES[name]);
  if (name === "win" && !reducedMotion()) shower();
}

/** @param {number[]} tune */
function play(tune) {
  audio ??= new AudioContext();
  audio.resume();
  for (const [beat, semitones] of tune.entries()) {
    const start = audio.currentTime + beat * BEAT_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}

function shower() {
  const layer = Object.assign(document.createElement("div"), { className: "shower", ariaHidden: "true" });
  const falls = Array.from({ length: SHOWER_SIZE }, (_, index) => {
    const piece = layer.appendChild(document.createElement("i"));
    const angle = (index / SHOWER_SIZE) * 2 * Math.PI;
    const reach = 18 + Math.random() * 30;
    const translate = `${Math.cos(angle) * reach}vmin ${Math.sin(angle) * reach + 8}vmin`;
    const end = { translate, rotate: `${Math.random() * 180 - 90}deg`, opacity: 0 };
    const timing = { duration: 1100 + Math.random() * 500, easing: "cubic-bezier(.1,.7,.4,1)" };
    return piece.animate([{ opacity: 1 }, { opacity: 1, offset: 0.8 }, end], timing).finished;
  });
  document.body.append(layer);
  // The next input ends the shower, since a running animation delays each answer by a frame.
  const over = new AbortController();
  const end = () => {
    layer.remove();
    over.abort();
  };
  for (const type of ["keydown", "pointerdown"])
    addEventListener(type, end, { capture: true, signal: over.signal });
  Promise.allSettled(falls).then(end);
}
