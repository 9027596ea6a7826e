<!-- @component Scan's pages. Each is a sheet of its own, so that closing one can lead back to another. -->
<script lang="ts">
  import { useStudio } from '../shell/studio';
  import CameraSheet from './CameraSheet.svelte';
  import CornersSheet from './CornersSheet.svelte';
  import ReviewSheet from './ReviewSheet.svelte';
  import StartSheet from './StartSheet.svelte';

  const { scan } = useStudio();
</script>

<!-- A list of one, so that a page that is closing keeps its own data to the end. -->
{#each [scan.page] as page (page)}
  {#if page.name === 'review'}
    <ReviewSheet review={page.review} />
  {:else if page.name === 'corners'}
    <CornersSheet photo={page.photo} />
  {:else if page.name === 'camera'}
    <CameraSheet />
  {:else}
    <StartSheet />
  {/if}
{/each}
