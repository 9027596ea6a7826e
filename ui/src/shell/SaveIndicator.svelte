<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Loader from '@lucide/svelte/icons/loader';

  import { toaster } from '../design/toast.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from './studio';

  const { session } = useStudio();
  const state = $derived(session.saveState);
  const Icon = $derived({ failed: CircleAlert, saving: Loader, saved: CircleCheck }[state]);
  const explanation = $derived(session.saveExplanation);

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
  <Icon size={16} />
</button>

<style>
  button {
    display: grid;
    flex: 0 1 var(--touch);
    place-items: center;
    height: var(--touch);
    border-radius: var(--radius);
  }

  .failed {
    color: var(--elimination);
  }
</style>
