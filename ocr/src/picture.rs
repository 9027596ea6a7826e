//! Decodes files into upright pictures of a size that is safe to work on.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage, imageops};

use crate::ScanError;

/// A 48- or 50-megapixel phone photo fits.
const MAX_MEGAPIXELS: u32 = 52;
/// A larger picture is halved until it fits. That still leaves a small grid more pixels than the models use.
const MAX_SIDE: u32 = 4608;
const JPEG_QUALITY: u8 = 88;

/// Opaque pixels, turned as the file's EXIF says.
#[derive(Clone, Debug)]
pub struct Picture(pub(crate) RgbImage);

impl Picture {
    /// Reads a JPEG, PNG, WebP, BMP or GIF file, told apart by its contents.
    pub fn decode(file: &[u8]) -> Result<Self, ScanError> {
        let format = image::guess_format(file).map_err(|_| ScanError::UnknownFormat)?;
        if !format.reading_enabled() {
            return Err(ScanError::UnknownFormat);
        }
        let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height)?;
        // Sixteen-bit pixels count double.
        if decoder.total_bytes() > u64::from(MAX_MEGAPIXELS) * 4_000_000 {
            return Err(ScanError::TooLarge { width, height, megapixels: MAX_MEGAPIXELS / 2 });
        }
        decoder.set_limits(Limits::default()).map_err(damaged)?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let decoded = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        let opaque = if decoded.color().has_alpha() { flatten(decoded.into_rgba8()) } else { decoded.into_rgb8() };

        if format == ImageFormat::Jpeg && is_cut_short(file, &opaque) {
            return Err(ScanError::Damaged { detail: "the file ends before the picture does".into() });
        }

        let mut upright = DynamicImage::from(shrink(opaque));
        upright.apply_orientation(orientation);
        Ok(Self(upright.into_rgb8()))
    }

    /// Takes a camera's frame: rows of red, green and blue bytes.
    pub fn from_rgb(width: u32, height: u32, mut pixels: Vec<u8>) -> Result<Self, ScanError> {
        check_size(width, height)?;
        pixels.truncate(width as usize * height as usize * 3);
        let cut_short = || ScanError::Damaged { detail: "it has fewer pixels than its size needs".into() };
        Ok(Self(shrink(RgbImage::from_raw(width, height, pixels).ok_or_else(cut_short)?)))
    }

    pub fn width(&self) -> u32 {
        self.0.width()
    }

    pub fn height(&self) -> u32 {
        self.0.height()
    }

    /// A JPEG file of the picture, scaled down if a side is longer than `max_side`.
    pub fn to_jpeg(&self, max_side: u32) -> Result<Vec<u8>, ScanError> {
        let longest = self.width().max(self.height());
        let scaled = (longest > max_side).then(|| {
            let scale = |side: u32| ((u64::from(side) * u64::from(max_side) / u64::from(longest)) as u32).max(1);
            imageops::thumbnail(&self.0, scale(self.width()), scale(self.height()))
        });
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY);
        encoder.encode_image(scaled.as_ref().unwrap_or(&self.0)).map_err(damaged)?;
        Ok(file)
    }
}

fn damaged(error: ImageError) -> ScanError {
    ScanError::Damaged { detail: error.to_string() }
}

/// The JPEG decoder fills in what is missing without a word. Some whole files lack their end marker too, so it takes both
/// signs: no marker after the start of the pixels, and a last row of one colour.
fn is_cut_short(jpeg: &[u8], decoded: &RgbImage) -> bool {
    const START_OF_PIXELS: u8 = 0xda;
    let mut rest = jpeg.get(2..).unwrap_or_default();
    // A thumbnail in the header has an end marker of its own.
    while let &[0xff, marker, high, low, ..] = rest
        && marker != START_OF_PIXELS
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    let last_row = decoded.rows().next_back().into_iter().flatten();
    last_row.is_sorted_by(|a, b| a == b) && !rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9])
}

fn check_size(width: u32, height: u32) -> Result<(), ScanError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(ScanError::Damaged { detail: "it has no pixels".into() }),
        pixels if pixels > u64::from(MAX_MEGAPIXELS) * 1_000_000 => {
            Err(ScanError::TooLarge { width, height, megapixels: MAX_MEGAPIXELS })
        }
        _ => Ok(()),
    }
}

/// Lays the picture on white, or on black if it is mostly clear with light ink. It reuses the picture's memory.
fn flatten(picture: RgbaImage) -> RgbImage {
    let (width, height) = picture.dimensions();
    let count = width as usize * height as usize;
    let (cover, green) = picture.pixels().fold((0_u64, 0_u64), |(cover, green), pixel| {
        (cover + u64::from(pixel[3]), green + u64::from(pixel[3]) * u64::from(pixel[1]))
    });
    let is_light_ink = cover < count as u64 * 128 && green > cover * 160;
    let backing: u32 = if is_light_ink { 0 } else { 255 };

    let mut bytes = picture.into_raw();
    for pixel in 0..count {
        let alpha = u32::from(bytes[pixel * 4 + 3]);
        for channel in 0..3 {
            let blend = u32::from(bytes[pixel * 4 + channel]) * alpha + backing * (255 - alpha);
            bytes[pixel * 3 + channel] = (blend / 255) as u8;
        }
    }
    bytes.truncate(count * 3);
    RgbImage::from_raw(width, height, bytes).unwrap_or_else(|| RgbImage::new(1, 1))
}

fn shrink(mut picture: RgbImage) -> RgbImage {
    while picture.width().max(picture.height()) > MAX_SIDE {
        picture = halve(&picture);
    }
    picture
}

/// Averages each 2x2 block, several times as fast as `imageops` does.
pub(crate) fn halve(picture: &RgbImage) -> RgbImage {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let mut half = RgbImage::new(picture.width().div_ceil(2), picture.height().div_ceil(2));
    let row = |y: usize| picture.as_raw()[y.min(height - 1) * width * 3..][..width * 3].as_chunks::<3>().0;
    for (y, line) in half.chunks_exact_mut(width.div_ceil(2) * 3).enumerate() {
        let blocks = row(2 * y).chunks(2).zip(row(2 * y + 1).chunks(2));
        for (pixel, (upper, lower)) in line.as_chunks_mut::<3>().0.iter_mut().zip(blocks) {
            let block = [upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]].map(|p| p.map(u16::from));
            *pixel = std::array::from_fn(|c| ((block[0][c] + block[1][c] + block[2][c] + block[3][c] + 2) / 4) as u8);
        }
    }
    half
}
