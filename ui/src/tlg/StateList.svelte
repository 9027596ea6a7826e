<!-- @component Everything that has been entered, each item with a way to delete it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  import type { TlgEdit } from '../host/bindings/TlgEdit';
  import type { TlgSets } from '../host/bindings/TlgSets';
  import type { TlgView } from '../host/bindings/TlgView';
  import { t } from '../i18n/index.svelte';
  import { cellName } from '../i18n/words';
  import { useStudio } from '../shell/studio';

  let { view }: { view: TlgView } = $props();

  const { tlg } = useStudio();
</script>

{#snippet chip(item: string, tone: string, filled: boolean, removal: TlgEdit)}
  <li>
    <button
      class={['chip', { filled }]}
      style:--tone={tone}
      aria-label={t('tlg.state.delete', { item })}
      onclick={() => tlg.edit(removal)}
    >
      {item}<X size={14} />
    </button>
  </li>
{/snippet}

{#snippet chips(title: string, { sets, notation }: TlgSets, filled: boolean)}
  <header>
    <h3>{title}</h3>
    <button class="button plain" onclick={() => tlg.edit({ kind: 'remove-sets', text: notation })}>
      {t(filled ? 'tlg.state.deleteTruths' : 'tlg.state.deleteLinks')}
    </button>
  </header>
  <ul class="row">
    {#each sets as { token, shape } (token)}
      {@render chip(token, `var(--set-${shape})`, filled, { kind: 'remove-sets', text: token })}
    {/each}
  </ul>
{/snippet}

<section aria-label={t('tlg.state.title')}>
  {#if view.truths.sets.length}
    {@render chips(t('tlg.count.truths', { count: view.truths.sets.length }), view.truths, true)}
  {/if}
  {#if view.links.sets.length}
    {@render chips(t('tlg.count.userLinks', { count: view.links.sets.length }), view.links, false)}
  {/if}
  {#each view.groups as { group, members } (group)}
    {const name = $derived(t(`tlg.group.${group}`))}
    {const count = $derived(view.virtualCounts[['virtual1', 'virtual2'].indexOf(group)])}
    <header>
      <h3>
        {name} ·
        {count
          ? t('tlg.state.trueOf', { needed: count, size: members.length })
          : t('tlg.count.candidates', { count: members.length })}
      </h3>
      <button class="button plain" onclick={() => tlg.edit({ kind: 'clear-group', group })}>
        {t('tlg.state.delete', { item: name })}
      </button>
    </header>
    <ul class="row">
      {#each new Set(members.map(({ cell }) => cell).toSorted((a, b) => a - b)) as cell (cell)}
        {const slots = $derived(members.filter((member) => member.cell === cell))}
        {@render chip(
          slots.map(({ digit }) => digit).join('') + cellName(cell),
          `var(--mark-${group}, var(--ink-soft))`,
          true,
          { kind: 'toggle-marks', group, slots },
        )}
      {/each}
    </ul>
  {/each}
  {#if !view.links.sets.length}<p class="automatic soft">{t('tlg.state.automatic')}</p>{/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  header .button {
    color: var(--accent);
    font-size: var(--text-s);
  }

  ul {
    gap: var(--space-1);
  }

  .chip {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 30px;
    padding: 0 var(--space-2) 0 var(--space-3);
    border: 1.5px solid var(--tone);
    border-radius: var(--touch);
    font-size: var(--text-s);
    font-weight: 600;
  }

  .filled {
    border-color: transparent;
    background: color-mix(in srgb, var(--tone) 32%, transparent);
  }

  .automatic {
    margin-top: var(--space-2);
  }

  @media (pointer: coarse) {
    .chip {
      min-height: var(--touch);
    }
  }
</style>
