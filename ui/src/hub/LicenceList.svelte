<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import Fold from './Fold.svelte';
  import type { Licensed } from './licences';

  let { read }: { read: () => Promise<Licensed[]> } = $props();
</script>

{#await read() then list}
  <ul>
    {#each list as item (item)}
      <li>
        <Fold title={`${item.name} ${item.version ?? ''}`} detail={item.identifier}>
          {#if item.text}
            <pre class="soft selectable" lang="en">{item.text}</pre>
          {:else}
            <p class="soft">{t('hub.about.noText')}</p>
          {/if}
        </Fold>
      </li>
    {/each}
  </ul>
{:catch error}
  <p class="soft selectable" role="alert">{t('hub.about.unread', { detail: String(error) })}</p>
{/await}

<style>
  ul {
    padding-left: var(--space-5);
    font-size: var(--text-s);
  }

  pre,
  p {
    margin: 0 0 var(--space-3);
    font-family: inherit;
    white-space: pre-wrap;
  }
</style>
