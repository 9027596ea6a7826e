import { sameSlot } from '../board/cells';
import type { Overlay, Scene } from '../board/scene';
import { backLayer } from '../design/layers.svelte';
import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import type { NetRoot } from '../host/bindings/NetRoot';
import type { NetView } from '../host/bindings/NetView';
import type { Slot } from '../host/bindings/Slot';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';
import type { BoardTool } from '../shell/tool';
import NetLines from './NetLines.svelte';

/** The chain explorer. It is one of the marking tools, which hand it the candidates that are picked. */
export class Explorer implements BoardTool {
  roots = $state.raw<NetRoot[]>([]);
  /** Nothing while digits on the board clash. */
  nets = $state.raw<NetView[] | null>([]);
  /** The next pick starts another net, as it does with Shift. */
  adding = $state(false);

  constructor(private readonly studio: Studio) {
    const { session } = studio;
    let game = session.game.id;
    session.onOutdated(() => {
      const kept = session.game.id === game ? this.roots.filter(({ slot }) => studio.marks.isLive(slot)) : [];
      game = session.game.id;
      void this.#grow(kept);
    });
    backLayer({
      name: () => t('back.nets'),
      isOpen: () => this.#isInHand && this.roots.length > 0,
      close: () => this.clear(),
    });
  }

  /** Flips the net that starts at `slot`. Otherwise starts one there, alone or as `another` beside those in view. */
  pick(slot: Slot, on: boolean, another: boolean): void {
    const { roots } = this;
    const picked = roots.find((root) => sameSlot(root.slot, slot));
    if (picked) void this.#grow(roots.map((root) => (root === picked ? { slot, on: !root.on } : root)));
    else void this.#grow([...(another || this.adding ? roots : []), { slot, on }]);
    this.adding = false;
  }

  clear(): void {
    this.adding = false;
    void this.#grow([]);
  }

  linkWithinCells(linksWithinCells: boolean): void {
    this.studio.marks.prefer({ linksWithinCells });
    void this.#grow(this.roots);
  }

  get #isInHand(): boolean {
    return this.studio.marks.inHand === 'explore';
  }

  /** It reads the nets and not their roots, so that a pick redraws the board once, when its answer comes. */
  dress(scene: Scene): Scene {
    const { nets } = this;
    if (!this.#isInHand || !nets?.length || scene.overlay) return scene;
    const say = (state: 'on' | 'off'): [number, string][] => {
      const word = t(`explorer.${state}`);
      return nets.flatMap((net) => net[state].map(({ cell, digit }): [number, string] => [cell, `${digit} ${word}`]));
    };
    return {
      ...scene,
      overlay: overlayOf(nets),
      under: [...(scene.under ?? []), NetLines],
      spoken: [...(scene.spoken ?? []), ...say('on'), ...say('off')],
    };
  }

  async #grow(roots: NetRoot[]): Promise<void> {
    this.roots = roots;
    const within_cells = this.studio.marks.preferences.linksWithinCells;
    const nets = roots.length > 0 ? await toaster.attempt(call('explore_chains', { roots, within_cells })) : [];
    if (roots === this.roots) this.nets = nets === undefined ? [] : nets;
  }
}

/** ON and OFF look as they do in a hint. Only the links that lead to a contradiction are full arrows. */
function overlayOf(nets: NetView[]): Overlay {
  const trails = nets.flatMap(({ contradiction }) => contradiction?.trail ?? []);
  return {
    drawing: {
      houses: [],
      cells: [],
      candidates: (['on', 'off'] as const).map((tone) => ({ tone, items: nets.flatMap((net) => net[tone]) })),
      links: trails.map(({ from, to, strong }) => ({ from: [from], to: [to], strong })),
    },
    placements: [],
    eliminations: [],
  };
}
