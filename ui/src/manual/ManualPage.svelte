<!-- @component One page of the manual, turned to the reader's place. -->
<script lang="ts">
  import { on } from 'svelte/events';

  import { backLayer } from '../design/layers.svelte';
  import { t } from '../i18n/index.svelte';
  import { useStudio } from '../shell/studio';
  import { GUIDE, type Page } from './pages';
  import './prose.css';

  let { page }: { page: Page } = $props();

  const { manual, guide } = useStudio();
  let text: HTMLElement;

  // The focus goes along, so that a screen reader reads on from there and the arrow keys scroll.
  $effect(() => {
    const section = text.children[manual.place.section];
    if (!(section instanceof HTMLElement)) return;
    text.scrollTop = section.offsetTop;
    section.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  });

  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link) return;
    event.preventDefault();
    const [name = '', section] = link.hash.slice(1).split('/');
    const from = [...text.children].findIndex((child) => child.contains(link));
    if (name !== GUIDE) return manual.goTo({ page: name, section: Number(section) }, from);
    manual.place = { page: page.name, section: from };
    guide.openIndex();
  }

  backLayer({ name: () => t('back.page'), isOpen: () => manual.canGoBack, close: () => manual.goBack() });
</script>

<!-- What scrolls must be within the keyboard's reach. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="prose selectable"
  role="document"
  tabindex="0"
  aria-label={page.sections[0]?.heading}
  bind:this={text}
  {@attach (text) => on(text, 'click', follow)}
>
  {#each page.sections as section (section)}
    <section>
      <svelte:element this={`h${section.depth + 2}`} tabindex="-1">{section.heading}</svelte:element>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- the build made it from the project's own pages -->
      {@html section.html}
    </section>
  {/each}
</div>

<style>
  div {
    position: relative;
    grid-area: text;
    padding: 0 var(--space-1) var(--space-5);
    overflow-y: auto;
    outline-offset: -2px;
    container-type: inline-size;
  }
</style>
