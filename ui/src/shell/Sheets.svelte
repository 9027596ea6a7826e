<!-- @component The sheet that is open, if any. -->
<script lang="ts">
  import CaptureSheet from '../capture/CaptureSheet.svelte';
  import GuideSheet from '../guide/GuideSheet.svelte';
  import HubSheet from '../hub/HubSheet.svelte';
  import ManualSheet from '../manual/ManualSheet.svelte';
  import ToolsSheet from '../play/ToolsSheet.svelte';
  import PrintSheet from '../print/PrintSheet.svelte';
  import ExportSheet from '../puzzles/ExportSheet.svelte';
  import ImportSheet from '../puzzles/ImportSheet.svelte';
  import NewSheet from '../puzzles/NewSheet.svelte';
  import ScanSheet from '../scan/ScanSheet.svelte';
  import SaveSheet from '../shelf/SaveSheet.svelte';
  import ShelfSheet from '../shelf/ShelfSheet.svelte';
  import RulesSheet from '../straights/RulesSheet.svelte';
  import TechniquesSheet from '../techniques/TechniquesSheet.svelte';
  import LibrarySheet from '../tlg/LibrarySheet.svelte';
  import CreateSheet from './CreateSheet.svelte';
  import KeysSheet from './KeysSheet.svelte';
  import MoreSheet from './MoreSheet.svelte';
  import SettingsSheet from './SettingsSheet.svelte';
  import { useStudio } from './studio';

  const SHEETS = {
    new: NewSheet,
    import: ImportSheet,
    scan: ScanSheet,
    shelf: ShelfSheet,
    save: SaveSheet,
    export: ExportSheet,
    more: MoreSheet,
    hub: HubSheet,
    settings: SettingsSheet,
    manual: ManualSheet,
    tools: ToolsSheet,
    techniques: TechniquesSheet,
    keys: KeysSheet,
    create: CreateSheet,
    guide: GuideSheet,
    capture: CaptureSheet,
    print: PrintSheet,
    straights: RulesSheet,
    tlg: LibrarySheet,
  };
  const { session } = useStudio();
  const OpenSheet = $derived(session.sheet && SHEETS[session.sheet]);
</script>

{#if OpenSheet}<OpenSheet />{/if}
