const MAX_VOICES = 24;
const WAKING_MILLISECONDS = 150; // a sound that comes later than this is better not heard
const RING_OUT_MILLISECONDS = 2000;

/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioContext | undefined} Browsers allow one only after a gesture. */
let speaker;
let voices = 0;
let isQuiet = false;
let sleepTimer = 0;
let whenAwake = () => {};
/** @type {((speaker: AudioContext) => void) | undefined} */
let playMusic;

function wakeSpeaker() {
  clearTimeout(sleepTimer);
  if (document.hidden) {
    speaker?.suspend();
    return;
  }
  // Asked even of a running one, which may have a suspension on its way.
  speaker?.resume().catch(() => {});
  // Even a silent context keeps the sound card and a thread busy.
  if (isQuiet && !playMusic) {
    sleepTimer = setTimeout(() => speaker?.suspend(), RING_OUT_MILLISECONDS);
  }
}

/** @param {typeof playMusic} play runs as soon as there is a speaker; without it, that may sleep */
export function keepSpeakerAwake(play) {
  playMusic = play;
  if (speaker) play?.(speaker);
  wakeSpeaker();
}

/** @param {boolean} quiet whether the game is at rest */
export function setQuiet(quiet) {
  isQuiet = quiet;
  wakeSpeaker();
}

export function unlockSound() {
  if (!speaker) {
    speaker = new AudioContext();
    speaker.addEventListener("statechange", () => whenAwake());
    playMusic?.(speaker);
  }
  wakeSpeaker();
}

/** Every gesture tries again, because a call or an app switch stops sound at any time. */
export function watchSpeaker() {
  document.addEventListener("visibilitychange", wakeSpeaker);
  for (const type of ["keydown", "mousedown", "pointerup", "touchend"]) {
    addEventListener(type, unlockSound, { capture: true });
  }
}

/** @type {(name: string, gain: number, pan: number) => void} */
function playSound(name, gain, pan) {
  const buffer = sounds.get(name);
  if (!speaker || !buffer || voices >= MAX_VOICES) return;
  if (speaker.state !== "running") {
    // All that start on a locked context would sound at once later. Only the latest may wait.
    const tooLate = performance.now() + WAKING_MILLISECONDS;
    whenAwake = () => {
      whenAwake = () => {};
      if (performance.now() < tooLate && speaker?.state === "running") playSound(name, gain, pan);
    };
    return wakeSpeaker();
  }
  const source = new AudioBufferSourceNode(speaker, { buffer });
  const panner = new StereoPannerNode(speaker, { pan });
  source.connect(new GainNode(speaker, { gain })).connect(panner).connect(speaker.destination);
  voices++;
  source.onended = () => {
    voices--;
    panner.disconnect();
  };
  source.start();
}

export const audioServices = {
  /** @type {(name: string, sampleRate: number, pcm: ArrayBuffer) => void} */
  addSound(name, sampleRate, pcm) {
    const samples = new Int16Array(pcm);
    const buffer = new AudioBuffer({ length: samples.length || 1, sampleRate });
    const channel = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) channel[i] = samples[i] / 32768;
    sounds.set(name, buffer);
  },
  playSound,
};
