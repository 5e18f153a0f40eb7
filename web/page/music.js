// Holds each layer of a tune whole, and loops it on the audio thread. See Deck in game/host/base.py.
import { keepSpeakerAwake } from "page/audio.js";
import { schedule } from "page/frames.js";

const FULL_SCALE = 32768 * 256; // of a sample times its gain
const LEAD_SECONDS = 0.05; // so that all layers start on the same sample
const STOP_SECONDS = 0.6;
const FILE_RATE = 32_000; // samples a second; an author's four minutes then take 60 MB

/** @type {{buffer: AudioBuffer, pan: number}[][]} */
const slots = [[], []];
/** @type {Set<unknown>} The contents of the slots into which a file is being decoded. */
const loading = new Set();
/** @type {AudioBuffer | undefined} */
let unfinished;
/** @type {{slot: number, speaker: AudioContext, layers: Layer[]} | undefined} */
let playing;
/** @typedef {{source: AudioBufferSourceNode, gain: AudioParam}} Layer */

/** @type {(speaker: AudioContext, slot: number) => Layer[]} */
function startLayers(speaker, slot) {
  const when = speaker.currentTime + LEAD_SECONDS;
  return slots[slot].map(({ buffer, pan }) => {
    const source = new AudioBufferSourceNode(speaker, { buffer, loop: true });
    const fader = new GainNode(speaker, { gain: 0 });
    const panner = new StereoPannerNode(speaker, { pan });
    source.connect(fader).connect(panner).connect(speaker.destination);
    source.onended = () => panner.disconnect();
    source.start(when);
    return { source, gain: fader.gain };
  });
}

function fadeOut() {
  if (!playing) return;
  const now = playing.speaker.currentTime;
  for (const { source, gain } of playing.layers) {
    gain.setTargetAtTime(0, now, STOP_SECONDS / 5);
    source.stop(now + STOP_SECONDS);
  }
  playing = undefined;
}

export const musicServices = {
  /** @param {number} slot */
  eraseTune(slot) {
    slots[slot] = [];
  },
  /** @type {(length: number, sampleRate: number) => void} */
  beginLayer(length, sampleRate) {
    unfinished = new AudioBuffer({ length, sampleRate });
  },
  /** @type {(starts: number[], gain: number, pcm: ArrayBuffer) => void} */
  addToLayer(starts, gain, pcm) {
    const layer = unfinished?.getChannelData(0);
    if (!layer) return;
    const samples = new Int16Array(pcm);
    const scale = gain / FULL_SCALE;
    for (const start of starts) {
      for (let i = 0; i < samples.length; i++) layer[start + i] += samples[i] * scale;
    }
  },
  /** @type {(slot: number, pan: number) => void} */
  keepLayer(slot, pan) {
    if (unfinished) slots[slot].push({ buffer: unfinished, pan });
    unfinished = undefined;
  },
  /** @type {(slot: number, file?: ArrayBuffer) => void} */
  loadTune(slot, file = new ArrayBuffer(0)) {
    /** @type {(typeof slots)[number]} */
    const layers = [];
    slots[slot] = layers;
    loading.add(layers);
    new OfflineAudioContext(2, 1, FILE_RATE)
      .decodeAudioData(file)
      .then((buffer) => layers.push({ buffer, pan: 0 }))
      .catch(() => {}) // the game goes on without it
      .then(() => loading.delete(layers) && schedule());
  },
  /** @param {number} slot */
  isTuneLoading: (slot) => loading.has(slots[slot]),
  /** @type {(slot: number, gains: number[], seconds: number) => void} */
  playTune(slot, gains, seconds) {
    if (playing?.slot !== slot) fadeOut();
    keepSpeakerAwake((speaker) => {
      playing ??= { slot, speaker, layers: startLayers(speaker, slot) };
      playing.layers.forEach(({ gain }, layer) => {
        gain.setTargetAtTime(gains[layer], speaker.currentTime, seconds);
      });
    });
  },
  stopTune() {
    fadeOut();
    keepSpeakerAwake(undefined);
  },
  wantFrame: schedule,
};
