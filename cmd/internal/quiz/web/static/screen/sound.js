// The show's sounds, made from oscillators.

/** @typedef {[semitones: number, start: number, length: number]} Note in semitones from middle C, and seconds */

/** @type {(semitones: number[], start: number, length: number) => Note[]} */
const chord = (semitones, start, length) => semitones.map((pitch) => [pitch, start, length]);

/** @type {(semitones: number[], step: number) => Note[]} */
const run = (semitones, step) => semitones.map((pitch, i) => [pitch, i * step, step * 2.5]);

/** @type {Record<string, {wave: OscillatorType, notes: Note[]}>} */
const sounds = {
  question: { wave: "triangle", notes: [...run([-5, 2], 0.09), ...chord([-5, 2, 7], 0.18, 0.7)] },
  chosen: { wave: "triangle", notes: chord([-17, -10, -5], 0, 0.6) },
  suspense: { wave: "sawtooth", notes: [0, 1, 2, 3].flatMap((beat) => [...chord([-27 + beat], beat * 0.35, 0.14), ...chord([-27 + beat], beat * 0.35 + 0.15, 0.2)]) },
  right: { wave: "triangle", notes: [...run([2, 6, 9], 0.08), ...chord([2, 9, 14, 18], 0.24, 0.9)] },
  wrong: { wave: "sawtooth", notes: [...chord([-13, -8], 0, 0.3), ...chord([-19, -14], 0.28, 0.9)] },
  lifeline: { wave: "sine", notes: run([12, 14, 16, 19, 21, 24], 0.05) },
  tick: { wave: "sine", notes: [[21, 0, 0.08]] },
  million: {
    wave: "triangle",
    notes: [...run([-3, 2, 6, 9, 14, 18], 0.1), ...chord([-2, 5, 10, 14], 0.7, 0.45), ...chord([0, 7, 12, 16], 1.1, 0.45), ...chord([-10, 2, 9, 14, 18, 21], 1.5, 2.5)],
  },
};

/** @type {AudioContext | undefined} */
let audio;

// A cookie, since each game is on another port, and so has another local storage.
export const isMuted = () => document.cookie.includes("games_muted=1");

/** @param {boolean} muted */
export function mute(muted) {
  document.cookie = `games_muted=${Number(muted)}; path=/; max-age=31536000; samesite=strict`;
}

/** @param {keyof sounds} name */
export function play(name) {
  // A browser allows no sound before the first click or key.
  if (isMuted() || navigator.userActivation?.hasBeenActive === false) return;
  audio = audio || new AudioContext();
  const { wave, notes } = sounds[name];
  for (const [semitones, after, length] of notes) {
    const start = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: wave, frequency: 261.63 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(wave === "sawtooth" ? 0.06 : 0.11, start + 0.015).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
