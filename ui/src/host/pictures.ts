/** Pictures from the clipboard, and from a phone's camera and photo library. */

import { readImage } from '@tauri-apps/plugin-clipboard-manager';

import { DroppedFile } from './files';
import { phone } from './platform';

const JPEG_QUALITY = 0.95;

/** The file of whatever `draw` puts on a new canvas, or `null` if the web view cannot make one so large. */
export async function canvasFile(
  width: number,
  height: number,
  type: 'image/png' | 'image/jpeg',
  draw: (context: CanvasRenderingContext2D) => void,
): Promise<Uint8Array | null> {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (!context) return null;
  draw(context);
  const file = await new Promise<Blob | null>((take) => context.canvas.toBlob(take, type, JPEG_QUALITY));
  return file && new Uint8Array(await file.arrayBuffer());
}

async function fromHost(): Promise<Uint8Array | null> {
  const image = await readImage();
  try {
    const [{ width, height }, rgba] = await Promise.all([image.size(), image.rgba()]);
    const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
    return await canvasFile(width, height, 'image/png', (context) => context.putImageData(pixels, 0, 0));
  } finally {
    await image.close();
  }
}

async function fromWebView(): Promise<Uint8Array | null> {
  for (const item of await navigator.clipboard.read()) {
    const type = item.types.find((type) => type.startsWith('image/'));
    if (type) return new Uint8Array(await (await item.getType(type)).arrayBuffer());
  }
  return null;
}

/** Gives `null` if there is none. On a phone the host reads only text, so the web view is asked. */
export function readClipboardPicture(): Promise<Uint8Array | null> {
  return (phone ? fromWebView() : fromHost()).catch(() => null);
}

/** iOS forgets a file input that nothing holds while the camera is open. */
let picker: HTMLInputElement;

/** Asks a phone's web view, which opens the system's own camera or library. Gives `null` if no photo comes back. */
export function pickPhoto(source: 'camera' | 'library'): Promise<DroppedFile | null> {
  // On Android the camera opens only for exactly this `accept`.
  picker = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' });
  if (source === 'camera') picker.setAttribute('capture', 'environment');
  return new Promise((take) => {
    picker.onchange = picker.oncancel = () => take(picker.files?.[0] ? new DroppedFile(picker.files[0]) : null);
    picker.click();
  });
}
