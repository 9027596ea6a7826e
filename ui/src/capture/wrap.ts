/** Breaks text into lines that fit, since SVG does not. Chinese has no spaces, so it may break after any character. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    for (const word of paragraph.split(/(?<=[ \p{Script=Han}、，])/u)) {
      // A word that is too long for any line is broken wherever the line ends.
      for (const part of fits(word.trimEnd()) ? [word] : word) {
        if (line && !fits((line + part).trimEnd())) {
          lines.push(line.trimEnd());
          line = '';
        }
        line += part;
      }
    }
    return [...lines, line.trimEnd()];
  });
}
