<script lang="ts">
  import Sheet from '../design/Sheet.svelte';
  import { t } from '../i18n/index.svelte';
  import { KEY_HELP } from '../play/keyboard';
  import { useStudio } from './studio';

  const { hub } = useStudio();
  const modifier = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl';
</script>

<Sheet title={t('keys.title')} onclose={() => hub.leave('keys')}>
  <dl class="stack">
    {#each KEY_HELP as [action, keys] (action)}
      <div>
        <dt>{t(`keys.${action}`)}</dt>
        <dd class="row">
          {#each keys as key (key)}<kbd>{key.replace('Mod', modifier)}</kbd>{/each}
        </dd>
      </div>
    {/each}
  </dl>
</Sheet>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  dd {
    justify-content: end;
    gap: var(--space-1);
  }

  kbd {
    padding: 2px var(--space-2);
    border: 1px solid var(--border);
    border-radius: 6px;
    background: var(--page);
    font: 560 var(--text-s) / 1.5 var(--font);
    white-space: nowrap;
  }
</style>
