/** Tells pictures from other files, and decodes those that only the web view can. */

import { canvasFile } from '../host/pictures';

const PICTURE_EXTENSIONS = 'jpg jpeg jfif png webp bmp gif heic heif avif jxl tif tiff svg'.split(' ');
/** Linux's dialogs mind the case, and cameras write capitals. */
export const DIALOG_EXTENSIONS = PICTURE_EXTENSIONS.flatMap((extension) => [extension, extension.toUpperCase()]);
/** A phone's web view refuses a canvas of much more than 16 megapixels. */
const LONGEST_SIDE = 3000;
/** A drawing has no pixels of its own, and may claim to be tiny. */
const DRAWING_SIDE = 1500;

export const isPictureName = (name: string): boolean =>
  PICTURE_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(`.${extension}`));

const headOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 1024));

/** By its first bytes, since a phone may hand over a file with no name. */
export const isPicture = (bytes: Uint8Array): boolean =>
  /^(\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei[cx]|mif1|avif)|BM.{4}\0{4})/s.test(headOf(bytes));

export const jpegAddress = (base64: string): string => `data:image/jpeg;base64,${base64}`;

/** A JPEG of the picture, on white. */
function redraw(source: HTMLImageElement, width: number, height: number): Promise<Uint8Array | null> {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return canvasFile(Math.ceil(width * scale), Math.ceil(height * scale), 'image/jpeg', (context) => {
    context.fillStyle = 'white';
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(source, 0, 0, context.canvas.width, context.canvas.height);
  });
}

/** Gives `null` if the web view does not know the format either. */
export async function decodeInWebView(bytes: Uint8Array): Promise<Uint8Array | null> {
  // It tells every other format by its contents.
  const isDrawing = headOf(bytes).includes('<svg');
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([bytes.slice()], { type: isDrawing ? 'image/svg+xml' : '' }));
  try {
    await image.decode();
    const scale = isDrawing ? DRAWING_SIDE / Math.max(image.naturalWidth, image.naturalHeight) : 1;
    return await redraw(image, scale * image.naturalWidth, scale * image.naturalHeight);
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
