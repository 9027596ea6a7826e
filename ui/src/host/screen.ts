/** The device's screen: keeping it awake, and filling it. */

import { invoke } from '@tauri-apps/api/core';
import { on } from 'svelte/events';

import { phone } from './platform';

export const canKeepAwake = (): boolean => phone !== null || 'wakeLock' in navigator;

/** Keeps the screen on until the function that it gives is called. A phone's web view may not, so its host does. */
export const keepAwake: () => () => void = phone ? keepAwakeByHost : keepAwakeByLock;

let lastSwitch: Promise<unknown> = Promise.resolve();

/** The host runs commands side by side, so each waits for the one before. A refusal is not worth a message. */
function inTurn(command: () => unknown): void {
  lastSwitch = lastSwitch.then(command).catch(() => null);
}

function keepAwakeByHost(): () => void {
  const turn = (on: boolean): void => inTurn(() => invoke('keep_awake', { on }));
  turn(true);
  return () => turn(false);
}

function keepAwakeByLock(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  // The system takes the lock away in the background, and may refuse it, as on a low battery.
  const request = (): void => {
    release();
    lock = document.hidden ? undefined : navigator.wakeLock.request('screen').catch(() => null);
  };
  request();
  const stopListening = on(document, 'visibilitychange', request);
  return () => {
    stopListening();
    release();
  };
}

interface Fullscreen {
  isOn(): Promise<boolean>;
  set(isOn: boolean): Promise<void>;
}

/** The whole window and not the page, which macOS's web view cannot enlarge and which would cover an open sheet. */
const desktopFullscreen: Fullscreen = {
  isOn: () => invoke('plugin:window|is_fullscreen', { label: 'main' }),
  set: (value) => invoke('plugin:window|set_fullscreen', { label: 'main', value }),
};

/** The bars stay hidden when the page reloads, so their state is kept with the web view. */
const BARS_HIDDEN_KEY = 'bars-hidden';

const androidFullscreen: Fullscreen = {
  isOn: () => Promise.resolve(sessionStorage.getItem(BARS_HIDDEN_KEY) === 'true'),
  async set(isOn) {
    await invoke('set_fullscreen', { on: isOn });
    sessionStorage.setItem(BARS_HIDDEN_KEY, String(isOn));
  },
};

/** iOS has none. */
export const fullscreen = phone === 'ios' ? null : phone === 'android' ? androidFullscreen : desktopFullscreen;

/** Fills the screen until the function that it gives is called. A screen that was full before stays so. */
export function fillScreen(): () => void {
  let wasOn = true;
  inTurn(async () => {
    wasOn = (await fullscreen?.isOn()) ?? true;
    if (!wasOn) await fullscreen?.set(true);
  });
  return () => inTurn(() => (wasOn ? undefined : fullscreen?.set(false)));
}
