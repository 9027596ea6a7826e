<!-- @component The worked cases that come with the app. -->
<script lang="ts">
  import { toaster } from '../design/toast.svelte';
  import { call } from '../host';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';

  const { tlg } = useStudio();
</script>

{#await toaster.attempt(call('tlg_examples', {})) then examples}
  <ul>
    {#each examples ?? [] as { id, text } (id)}
      {const about = $derived({ title: t(`tlg.example.${id}.title`), notes: t(`tlg.example.${id}.notes`) })}
      <li>
        <button class="hoverable" onclick={() => tlg.study(text, about)}>
          <strong>{about.title}</strong>
          <span class="soft">{about.notes}</span>
        </button>
      </li>
    {/each}
  </ul>
{/await}

<style>
  button {
    display: grid;
    gap: 2px;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    text-align: start;
  }

  strong {
    font-weight: 600;
  }
</style>
