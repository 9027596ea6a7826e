/** See `ui/plugins/manual.ts`. */
declare module 'virtual:manual/*' {
  const pages: import('./pages').Page[];
  export default pages;
}
