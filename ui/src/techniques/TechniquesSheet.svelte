<!-- @component Which techniques hints and paths use, in what order, and with what options. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Grip from '@lucide/svelte/icons/grip-vertical';

  import ScoreChip from '../design/ScoreChip.svelte';
  import Setting from '../design/Setting.svelte';
  import Sheet from '../design/Sheet.svelte';
  import Switch from '../design/Switch.svelte';
  import { isNamedBy } from '../guide/matching';
  import type { TechniqueOptions } from '../host/bindings/TechniqueOptions';
  import { t } from '../i18n/index.svelte';
  import { techniqueName } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  const { session, guide } = useStudio();
  const { techniques, presets, orders, options } = $derived(session.techniques);
  const SWITCHES = ['uniqueness', 'amsls', 'jepom', 'irregularMsls', 'compareGWhip'] as const;
  let dragged: string | null = null;
  let query = $state('');
  const found = $derived([...techniques.entries()].filter(([, technique]) => isNamedBy(query, technique)));

  function setOptions(changes: Partial<TechniqueOptions>): void {
    void session.changeTechniques({ kind: 'options', options: { ...options, ...changes } });
  }

  async function move(id: string, to: number, button?: HTMLElement): Promise<void> {
    await session.changeTechniques({ kind: 'move', id, to });
    // Moving a row takes the focus from its button, which the next key press needs.
    requestAnimationFrame(() => button?.focus());
  }
</script>

<Sheet tall title={t('techniques.title')} onclose={() => (session.sheet = null)}>
  <section class="stack">
    <h3>{t('techniques.presets')}</h3>
    <div class="row">
      {#each presets as { id, active } (id)}
        <button
          class={['button', { primary: active }]}
          aria-pressed={active}
          onclick={() => session.changeTechniques({ kind: 'preset', id })}
        >
          {t(`techniques.preset.${id}`)}
        </button>
      {/each}
    </div>
  </section>
  <section class="stack">
    <h3>{t('techniques.options')}</h3>
    {#each SWITCHES as name (name)}
      <Switch
        label={t(`techniques.option.${name}`)}
        detail={t(`techniques.optionHelp.${name}`)}
        checked={options[name]}
        onchange={(on) => setOptions({ [name]: on })}
      />
    {/each}
    <Setting
      words="techniques.whipMemory"
      values={['auto', 'normal', 'large']}
      value={options.whipMemory}
      onchange={(whipMemory) => setOptions({ whipMemory })}
    />
  </section>
  <section class="stack">
    <h3>{t('techniques.list', { on: techniques.filter(({ on }) => on).length, all: techniques.length })}</h3>
    <Setting
      words="techniques.order"
      values={orders.map(({ id }) => id)}
      value={orders.find(({ active }) => active)?.id}
      onchange={(id) => session.changeTechniques({ kind: 'order', id })}
    />
    <input
      class="input"
      type="search"
      aria-label={t('guide.search')}
      placeholder={t('guide.search')}
      bind:value={query}
    />
    {#if found.length === 0}<p class="soft">{t('guide.nothing', { query })}</p>{/if}
    <ol>
      {#each found as [place, { id, family, score, tier, on }] (id)}
        {const name = $derived(techniqueName(id))}
        <li
          draggable="true"
          ondragstart={() => (dragged = id)}
          ondragend={() => (dragged = null)}
          ondrop={(event) => {
            if (!dragged) return;
            event.stopPropagation();
            event.preventDefault();
            void move(dragged, place);
          }}
        >
          <span class="grip"><Grip size={16} /></span>
          <ScoreChip {score} {tier} />
          <Switch
            label={name}
            detail={t(`family.${family}`)}
            checked={on}
            onchange={(on) => session.changeTechniques({ kind: 'switch', id, on })}
          />
          <span class="arrows">
            <button class="button plain" aria-label={t('guide.about', { name })} onclick={() => guide.open(id)}>
              <BookOpen size={16} />
            </button>
            <button
              class="button plain"
              aria-label={t('techniques.earlier', { name })}
              disabled={place === 0}
              onclick={(event) => move(id, place - 1, event.currentTarget)}
            >
              <ArrowUp size={16} />
            </button>
            <button
              class="button plain"
              aria-label={t('techniques.later', { name })}
              disabled={place === techniques.length - 1}
              onclick={(event) => move(id, place + 1, event.currentTarget)}
            >
              <ArrowDown size={16} />
            </button>
          </span>
        </li>
      {/each}
    </ol>
  </section>
</Sheet>

<style>
  .row .button {
    padding: 0 var(--space-3);
    font-size: var(--text-s);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 2px 0;
    border-top: 1px solid var(--border);
  }

  .grip,
  .arrows {
    display: flex;
    color: var(--ink-soft);
  }

  .grip {
    cursor: grab;
  }

  /* The name needs the score's room. */
  @media (max-width: 374px) {
    .grip + :global(span) {
      display: none;
    }

    .arrows .button {
      min-width: 36px;
    }
  }

  @media (pointer: coarse) {
    .grip {
      display: none;
    }
  }
</style>
