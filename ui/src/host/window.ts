import { invoke } from '@tauri-apps/api/core';

/** Only a desktop has a window to enlarge, and it may decline. */
export async function setFullscreen(value: boolean): Promise<void> {
  await invoke('plugin:window|set_fullscreen', { label: 'main', value }).catch(() => undefined);
}
