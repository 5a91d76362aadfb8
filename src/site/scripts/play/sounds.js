// Soft tones, made in the browser. Each has oscillators of its own, so one never cuts another short.

import { part } from "../page.js";
import { remembered, whenStale } from "./storage.js";

/** Each note is its pitch in hertz, and the seconds until it starts and that it lasts. */
const TUNES = {
  entry: [[440, 0, 0.09]],
  right: [[659, 0.04, 0.25], [880, 0.11, 0.35]],
  wrong: [[233, 0.04, 0.25], [185, 0.16, 0.4]],
  win: [[523, 0.1, 0.6], [659, 0.22, 0.6], [784, 0.34, 0.7], [1047, 0.46, 1.1]],
};
const [LOUDNESS, ATTACK] = [0.07, 0.012];

const isOn = remembered("localStorage", "sounds", true);

/** Made at the first tone, since a browser allows none before the player has acted. @type {AudioContext | undefined} */
let context;

/** @param {keyof typeof TUNES} tune */
export function sound(tune) {
  if (!isOn.get()) return;
  context ??= new AudioContext();
  void context.resume();
  for (const [frequency, delay, length] of TUNES[tune]) {
    const start = context.currentTime + delay;
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(LOUDNESS / 100, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function offerSounds() {
  const box = part("sounds", HTMLInputElement);
  const refresh = () => void (box.checked = isOn.get());
  refresh();
  whenStale(refresh);
  box.onchange = () => {
    isOn.set(box.checked);
    sound("entry");
  };
}
