import type { Component } from 'svelte';

import type { Gesture, Scene } from '../board/scene';

/**
 * A feature that can take over part of the main board. Input goes to the first tool that wants it, else to play.
 * For Back and Escape, its constructor declares a `backLayer` for each thing that can be closed.
 */
export interface BoardTool {
  /** It is put away while the board holds a Straights puzzle. */
  readonly needsSudoku?: boolean;
  /** Changes what the board shows. */
  dress?(scene: Scene): Scene;
  /** Each of these two tells whether the tool took the input. */
  gesture?(gesture: Gesture): boolean;
  key?(event: KeyboardEvent): boolean;
  /** Shown in place of the status card. */
  readonly card?: Component | null;
  /** Shown in place of the digit pad and the action row. */
  readonly controls?: Component | null;
}
