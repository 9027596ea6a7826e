<!-- @component The pattern on the board. A tap, or Space or Enter under the arrow keys' cursor, turns a cell on or off. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { cellBeside } from '../board/geometry';
  import type { Gesture } from '../board/scene';
  import type { CellView } from '../host/bindings/CellView';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import ShapeLayer from './ShapeLayer.svelte';

  const { designer } = useStudio().creator;
  const MOVES: Record<string, [rows: number, columns: number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };
  let selected = $state<number | null>(null);

  const cells: CellView[] = $derived.by(() => {
    const line = designer.task.running ? designer.glimpse?.clues : designer.made?.puzzle;
    const given = !designer.task.running;
    return Array.from({ length: 81 }, (_, cell) => ({
      digit: Number(line?.[cell]) || null,
      given,
      clash: false,
      candidates: [],
    }));
  });

  function ongesture({ kind, cell }: Gesture): void {
    selected = kind === 'focus' ? cell : null;
    if (kind === 'tap' || kind === 'click') designer.toggle(cell);
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move) selected = cellBeside(selected, ...move);
    else if (selected !== null && [' ', 'Enter'].includes(event.key)) designer.toggle(selected);
    else return;
    event.preventDefault();
  }
</script>

<div role="presentation" {onkeydown} onfocusout={() => (selected = null)}>
  <Board scene={{ cells, selected, under: [ShapeLayer] }} {ongesture} />
  <span class="visually-hidden" aria-live="polite">
    {#if selected !== null}{t(
        designer.form?.cells.includes(selected) ? 'create.pattern.on' : 'create.pattern.off',
      )}{/if}
  </span>
</div>
