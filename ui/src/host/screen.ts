/** The device's screen: keeping it awake, and filling it. On a phone the host does both, since the web view may not. */

import { invoke } from '@tauri-apps/api/core';
import { on } from 'svelte/events';

import { phone } from './platform';

export const canKeepAwake = (): boolean => phone !== null || 'wakeLock' in navigator;

/** Keeps the screen on until the function that it gives is called. */
export const keepAwake: () => () => void = phone ? keepAwakeByHost : keepAwakeByLock;

let lastSwitch: Promise<unknown> = Promise.resolve();

function keepAwakeByHost(): () => void {
  // The host runs commands side by side, so each waits for the one before. A screen that sleeps is not worth a message.
  const turn = (on: boolean): void => {
    lastSwitch = lastSwitch.then(() => invoke('keep_awake', { on })).catch(() => null);
  };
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

const pageFullscreen = {
  isAvailable: (): boolean => phone === null && document.fullscreenEnabled,
  isOn: (): boolean => document.fullscreenElement !== null,
  set: (isOn: boolean): Promise<void> =>
    isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen(),
  /** The system can end it too. Gives the function that stops listening. */
  onChange: (listener: () => void): (() => void) => on(document, 'fullscreenchange', listener),
};

/** The bars stay hidden when the page reloads, so their state is kept with the web view. */
const BARS_HIDDEN_KEY = 'bars-hidden';
const barChanges = new EventTarget();

const androidFullscreen: typeof pageFullscreen = {
  isAvailable: () => true,
  isOn: () => sessionStorage.getItem(BARS_HIDDEN_KEY) === 'true',
  async set(isOn) {
    await invoke('set_fullscreen', { on: isOn });
    sessionStorage.setItem(BARS_HIDDEN_KEY, String(isOn));
    barChanges.dispatchEvent(new Event('change'));
  },
  onChange: (listener) => on(barChanges, 'change', listener),
};

export const fullscreen = phone === 'android' ? androidFullscreen : pageFullscreen;
