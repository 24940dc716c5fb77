/** Sound, vibration and confetti. All are ornament: nothing waits for them, and any may be missing. */
/** @import { Row } from "./types.js" */
import { sound } from "./preferences.js";
import { h, times } from "./ui/dom.js";

/** The pace at which `board.css` shows key pegs. */
const KEY_SECONDS = 0.11;
const VOLUME = 0.07;
/** In hertz: a major chord going up. */
const FANFARE = [523, 659, 784, 1047, 1319];
const CONFETTI = "RYGBPO";

/** @type {AudioContext | undefined} */
let audio;

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {[hertz: number, after: number, seconds: number][]} notes
 * @param {number[]} pulses Milliseconds of vibration and of rest, in turn.
 */
function play(notes, pulses) {
  if (!sound.on || document.hidden) return;
  if (!isCalm()) navigator.vibrate?.(pulses);
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  // Browsers keep a page silent until it has been touched.
  audio.resume().catch(() => {});
  for (const [frequency, after, seconds] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

function confetti() {
  const pegs = times(36, (index) =>
    h("span", { class: "peg", "data-peg": CONFETTI[index % CONFETTI.length] }),
  );
  const sky = h("div", { class: "confetti" }, pegs);
  document.body.append(sky);
  const flights = pegs.map((peg) => {
    const [reach, height, size] = [Math.random() * 120 - 60, Math.random() * 45, 0.5 + Math.random() * 0.7];
    /** @param {number} way @param {number} y */
    const at = (way, y) =>
      `translate(${50 + way * reach}vw, ${y}vh) rotate(${way * reach * 9}deg) scale(${size})`;
    const path = [
      { transform: at(0, 105), easing: "ease-out" },
      { transform: at(0.55, height), easing: "ease-in", offset: 0.4 },
      { transform: at(1, 105) },
    ];
    return peg.animate(path, {
      duration: 1500 + Math.random() * 700,
      delay: Math.random() * 400,
      fill: "both",
    });
  });
  Promise.allSettled(flights.map((flight) => flight.finished)).then(() => sky.remove());
}

export const feel = {
  peg: () => play([[330, 0, 0.09]], [8]),

  /** @param {"black" | "white" | "none"} kind */
  key: (kind) => play([[{ black: 784, white: 587, none: 196 }[kind], 0, 0.25]], [12]),

  /** A high note for each black and a lower one for each white, or a win. @param {Row} row */
  answer({ black, white, letters }) {
    if (black === [...letters].length) {
      play(
        FANFARE.map((hertz, index) => [hertz, index * KEY_SECONDS, 0.7]),
        [20, 90, 20, 90, 70],
      );
      if (!isCalm()) confetti();
    } else if (black + white) {
      play(
        times(black + white, (index) => [index < black ? 784 : 587, index * KEY_SECONDS, 0.25]),
        times(2 * (black + white) - 1, (index) => (index % 2 ? 98 : 12)),
      );
    } else feel.key("none");
  },
};
