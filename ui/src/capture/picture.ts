/** Turns the board on the screen into a picture that needs nothing of the app: not its styles, its theme or its font. */

import type { Caption } from './caption';
import { wrap } from './wrap';

/** The width of a PNG in pixels. A cell is over 200 of them, which is sharp in print. */
export const PIXELS = 2048;
/** The width that an SVG asks for. */
const SVG_SIZE = 900;
/** Clear space round the board, in its own units. */
const MARGIN = 12;
/** A caption's measures, in the board's units. */
const CAPTION = { size: 24, lineHeight: 34, mostLines: 8 };
const SVG = 'http://www.w3.org/2000/svg';

/** The properties that a drawing hands down to its parts, each written where it differs from the parent's. */
const INHERITED = [
  'fill',
  'fill-opacity',
  'fill-rule',
  'stroke',
  'stroke-dasharray',
  'stroke-dashoffset',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-opacity',
  'stroke-width',
  'paint-order',
  'shape-rendering',
  'visibility',
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'letter-spacing',
  'text-anchor',
  'dominant-baseline',
];
/** The others, with the values that need not be written. */
const OWN = { opacity: '1', display: 'inline', 'stop-color': 'rgb(0, 0, 0)', 'stop-opacity': '1' };

export interface Picture {
  svg: string;
  png: Uint8Array<ArrayBuffer>;
}

export async function takePicture(board: SVGSVGElement, caption: Caption | null): Promise<Picture> {
  // The board is copied before anything is awaited, so that the picture is of this moment.
  const picture = standalone(board, caption);
  const { default: font } = await import('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline');
  const style = element('style', {});
  style.textContent = `@font-face{font-family:Inter;font-weight:100 900;font-display:block;src:url(${font})}`;
  picture.prepend(style);
  return { svg: serialise(picture), png: await rasterise(picture) };
}

function standalone(board: SVGSVGElement, caption: Caption | null): SVGSVGElement {
  const box = board.viewBox.baseVal;
  const lines = caption ? captionLines(caption, box) : [];
  const below = lines.length && (lines.length + 0.5) * CAPTION.lineHeight;
  const [x, y] = [box.x - MARGIN, box.y - MARGIN];
  const [width, height] = [box.width + 2 * MARGIN, box.height + below + 2 * MARGIN];
  const size = { width: SVG_SIZE, height: Math.round((SVG_SIZE * height) / width) };
  const picture = element('svg', { viewBox: `${x} ${y} ${width} ${height}`, ...size });
  picture.append(element('rect', { x, y, width, height, fill: getComputedStyle(document.body).backgroundColor }));
  // The rows are there for screen readers alone.
  for (const part of board.querySelectorAll(':scope > :not([role=row])')) {
    picture.append(styledCopy(part, new Map()));
  }
  picture.append(...lines);
  return picture;
}

function captionLines({ title, text, brief }: Caption, board: DOMRect): SVGTextElement[] {
  const { size, lineHeight, mostLines } = CAPTION;
  const { color, fontFamily } = getComputedStyle(document.body);
  const ruler = surface(1, 1);
  ruler.font = `${size}px ${fontFamily}`;
  // The grid begins at 0, after the labels. The ruler joins "=>" into one narrower sign, hence the slack.
  const fits = (line: string): boolean => ruler.measureText(line).width < 0.97 * (board.x + board.width);
  const whole = wrap(text, fits);
  return [title, ...(whole.length > mostLines ? wrap(brief, fits) : whole)].map((words, index) => {
    const line = element('text', {
      y: board.y + board.height + (index + 1.2) * lineHeight,
      fill: portable(color),
      'font-family': fontFamily,
      'font-size': size,
      'font-weight': index === 0 ? 700 : 400,
      style: 'font-variant-ligatures:none',
    });
    line.textContent = words;
    return line;
  });
}

/** Styles become attributes, which every program that reads SVG understands. */
function styledCopy(source: Element, inherited: Map<string, string>): Element {
  const copy = source.cloneNode() as Element;
  // Without its vector effect a hairline is one unit wide, however small the board is on the screen.
  for (const name of ['class', 'style', 'aria-hidden', 'vector-effect']) copy.removeAttribute(name);
  const style = getComputedStyle(source);
  const values = new Map(INHERITED.map((name) => [name, portable(style.getPropertyValue(name))]));
  for (const [name, value] of values) {
    if (value && value !== inherited.get(name)) copy.setAttribute(name, value);
    else copy.removeAttribute(name);
  }
  for (const [name, usual] of Object.entries(OWN)) {
    const value = portable(style.getPropertyValue(name));
    if (value && value !== usual) copy.setAttribute(name, value);
  }
  for (const child of source.childNodes) {
    if (child instanceof Element) copy.append(styledCopy(child, values));
    else if (child instanceof Text) copy.append(child.data.trim());
  }
  return copy;
}

/** A mixed colour computes to `color(srgb …)`, which few editors read, and some engines lower the case of a keyword. */
function portable(value: string): string {
  const channels = /^color\(srgb (.+)\)$/.exec(value)?.[1]?.split(/[ /]+/).map(Number);
  if (!channels) return value === 'crispedges' ? 'crispEdges' : value.replaceAll(/(\d)px\b/g, '$1');
  const rgb = channels.slice(0, 3).map((channel) => Math.round(255 * channel));
  return channels[3] === undefined ? `rgb(${rgb.join(', ')})` : `rgba(${[...rgb, channels[3]].join(', ')})`;
}

const FONT_TRIES = 100;
const FONT_WAIT_MS = 20;

/**
 * WebKit reports an SVG as loaded before its font is, and meanwhile draws no text. So the picture gets a strip below
 * it with one digit, and is drawn until that digit shows.
 */
async function rasterise(picture: SVGSVGElement): Promise<Uint8Array<ArrayBuffer>> {
  const { x, y, width, height } = picture.viewBox.baseVal;
  const strip = PIXELS / 16;
  const tall = Math.round((PIXELS * height) / width);
  const withStrip = ((tall + strip) * width) / PIXELS;
  const probed = picture.cloneNode(true) as SVGSVGElement;
  probed.setAttribute('viewBox', `${x} ${y} ${width} ${withStrip}`);
  probed.setAttribute('width', String(PIXELS));
  probed.setAttribute('height', String(tall + strip));
  const digit = element('text', { x, y: y + withStrip, 'font-family': 'Inter', 'font-size': width / 20 });
  digit.textContent = '8';
  probed.append(digit);

  const image = new Image();
  image.src = URL.createObjectURL(new Blob([serialise(probed)], { type: 'image/svg+xml' }));
  try {
    await image.decode();
    const probe = surface(strip, strip);
    for (let tries = 0; ; tries++) {
      probe.drawImage(image, 0, -tall);
      if (probe.getImageData(0, strip / 2, strip, strip / 2).data.some(Boolean)) break;
      if (tries === FONT_TRIES) throw new Error('the font of the picture did not load');
      await new Promise((resume) => setTimeout(resume, FONT_WAIT_MS));
    }
    const context = surface(PIXELS, tall);
    context.drawImage(image, 0, 0);
    const png = await new Promise<Blob | null>((take) => context.canvas.toBlob(take, 'image/png'));
    if (!png) throw new Error('the picture could not be encoded');
    return new Uint8Array(await png.arrayBuffer());
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function surface(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('there is no canvas to draw on');
  return context;
}

function element<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number>,
): SVGElementTagNameMap[Name] {
  const made = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, String(value));
  return made;
}

const serialise = (picture: SVGSVGElement): string => new XMLSerializer().serializeToString(picture);
