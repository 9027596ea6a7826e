<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Loader from '@lucide/svelte/icons/loader';

  import { t } from '../i18n/index.svelte';
  import { useStudio } from './studio';
  import { toaster } from './toast.svelte';

  const { session } = useStudio();
  const { saved } = session;
  const state = $derived(session.saveState);
  const Icon = $derived({ failed: CircleAlert, saving: Loader, saved: CircleCheck }[state]);
  const explanation = $derived(t(`save.${state}Help`, { detail: saved.failure }));

  $effect(() => {
    if (state === 'failed') toaster.show({ text: explanation });
  });
</script>

<button
  class="soft {state}"
  aria-label={t(`save.${state}`)}
  title={explanation}
  onclick={() => toaster.show({ text: explanation })}
>
  <Icon size={16} /><span>{t(`save.${state}`)}</span>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--touch);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
  }

  span {
    display: var(--save-label, none);
  }

  .failed {
    color: var(--elimination);
  }
</style>
