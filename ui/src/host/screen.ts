/** The device's screen: keeping it awake, and filling it. */

import { on } from 'svelte/events';

export const canKeepAwake = (): boolean => 'wakeLock' in navigator;

/** Keeps the screen on until the function that it gives is called. */
export function keepAwake(): () => void {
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

export const fullscreen = {
  isAvailable: (): boolean => document.fullscreenEnabled,
  isOn: (): boolean => document.fullscreenElement !== null,
  set: (isOn: boolean): Promise<void> =>
    isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen(),
  /** The system can end it too. Gives the function that stops listening. */
  onChange: (listener: () => void): (() => void) => on(document, 'fullscreenchange', listener),
};
