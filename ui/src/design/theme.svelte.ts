import { MediaQuery } from 'svelte/reactivity';

import type { Theme } from '../host/bindings/Theme';

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
const systemWantsContrast = new MediaQuery('prefers-contrast: more');

/** Chooses the tokens. Called in an effect, it follows the system. High Contrast is light or dark as the system is. */
export function applyTheme(theme: Theme): void {
  const { dataset } = document.documentElement;
  dataset.theme = theme === 'light' || theme === 'dark' ? theme : systemIsDark.current ? 'dark' : 'light';
  dataset.contrast = theme === 'high-contrast' || (theme === 'auto' && systemWantsContrast.current) ? 'high' : 'usual';
}
