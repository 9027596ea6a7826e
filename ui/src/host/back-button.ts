import { onBackButtonPress } from '@tauri-apps/api/app';
import { invoke } from '@tauri-apps/api/core';

import { phone } from './platform';

/**
 * Makes Android's Back go back in the page's history while `canGoBack`, and otherwise put the app in the background.
 *
 * Left to itself, Tauri asks the web view, which overlooks entries made before the first tap: Back would close the app
 * over the sheet that a shared file had opened. If listening fails, that is still how Back works.
 */
export function followBackButton(canGoBack: () => boolean): void {
  if (phone !== 'android') return;
  void onBackButtonPress(() => (canGoBack() ? history.back() : void invoke('leave')));
}
