//! The pictures come from `models/training/held_out.py`, in typefaces that the models were not trained on.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use ninefold_ocr::{Content, Picture, Scan, ScanError, scan, scan_within};

struct Sample {
    name: String,
    picture: DynamicImage,
    digits: String,
    roles: String,
    marks: String,
}

fn samples() -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let sample = |line: &str| {
        let [name, digits, roles, marks] = [0, 1, 2, 3].map(|at| line.split('\t').nth(at).unwrap().to_owned());
        Sample { picture: image::open(folder.join(&name)).unwrap(), name, digits, roles, marks }
    };
    fs::read_to_string(folder.join("labels.tsv")).unwrap().lines().skip(1).map(sample).collect()
}

fn sample(name: &str) -> Sample {
    samples().into_iter().find(|sample| sample.name.starts_with(name)).unwrap()
}

fn file(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn picture(image: &DynamicImage) -> Picture {
    Picture::from_rgb(image.width(), image.height(), image.to_rgb8().into_raw()).unwrap()
}

fn each(scan: &Scan, text: fn(Content) -> String) -> Vec<String> {
    scan.cells.iter().map(|cell| text(cell.content)).collect()
}

fn digits(scan: &Scan) -> String {
    let digit = |content| match content {
        Content::Given(digit) | Content::Solved(digit) => digit.to_string(),
        Content::Marks(_) => ".".into(),
    };
    each(scan, digit).concat()
}

fn roles(scan: &Scan) -> String {
    let role = |content| match content {
        Content::Given(_) => "g".into(),
        Content::Solved(_) => "s".into(),
        Content::Marks(_) => ".".into(),
    };
    each(scan, role).concat()
}

fn marks(scan: &Scan) -> String {
    let marks = |content| match content {
        Content::Marks(marks) if !marks.is_empty() => marks.to_string(),
        _ => ".".into(),
    };
    each(scan, marks).join(",")
}

#[test]
fn every_sample_is_read_with_its_roles() {
    for sample in samples() {
        let scan = scan(&picture(&sample.picture)).unwrap();
        assert_eq!([digits(&scan), roles(&scan)], [sample.digits, sample.roles], "{}", sample.name);
    }
}

/// Handwritten marks are not read this well. The model card has their figure.
#[test]
fn marks_are_read_from_screens_and_not_from_blank_paper() {
    for sample in ["dark-with-marks", "borderless-with-hints", "cropped", "photo"].map(sample) {
        assert_eq!(marks(&scan(&picture(&sample.picture)).unwrap()), sample.marks, "{}", sample.name);
    }
}

#[test]
fn a_picture_may_lie_any_way_up_or_be_mirrored() {
    let Sample { picture: photo, digits: right, .. } = sample("handwritten");
    for turned in [photo.rotate90(), photo.rotate180(), photo.rotate270(), photo.fliph(), photo.flipv().rotate90()] {
        assert_eq!(digits(&scan(&picture(&turned)).unwrap()), right);
    }
}

#[test]
fn exif_is_honoured_but_not_trusted() {
    let Sample { picture: photo, digits: right, .. } = sample("photo");
    let turn_clockwise = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.encode_image(&photo.to_rgb8()).unwrap();

    let decoded = Picture::decode(&file).unwrap();
    assert_eq!((decoded.width(), decoded.height()), (photo.height(), photo.width()));
    assert_eq!(digits(&scan(&decoded).unwrap()), right);
}

#[test]
fn every_format_is_read() {
    let Sample { picture: screenshot, digits: right, .. } = sample("cropped");
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        let decoded = Picture::decode(&file(&screenshot, format)).unwrap();
        assert_eq!(digits(&scan(&decoded).unwrap()), right, "{format:?}");
    }
}

#[test]
fn ink_on_a_clear_ground_is_read_whether_dark_or_light() {
    let Sample { picture: screenshot, digits: right, .. } = sample("cropped");
    let grey = screenshot.to_luma8();
    for ink in [0, 255] {
        let clear =
            RgbaImage::from_fn(grey.width(), grey.height(), |x, y| Rgba([ink, ink, ink, 255 - grey[(x, y)][0]]));
        let decoded = Picture::decode(&file(&clear.into(), ImageFormat::Png)).unwrap();
        assert_eq!(digits(&scan(&decoded).unwrap()), right, "{ink}");
    }
}

#[test]
fn a_small_grid_is_found_in_a_corner() {
    let Sample { picture: screenshot, digits: right, .. } = sample("cropped");
    let mut desk = RgbImage::from_pixel(8 * screenshot.width(), 5 * screenshot.height(), Rgb([120, 100, 80]));
    imageops::replace(&mut desk, &screenshot.to_rgb8(), i64::from(screenshot.width()) * 13 / 2, 90);
    assert_eq!(digits(&scan(&picture(&desk.into())).unwrap()), right);
}

#[test]
fn a_fine_mesh_under_the_grid_is_not_taken_for_its_cells() {
    let sample = sample("cropped.png");
    let mut meshed = sample.picture.resize_exact(720, 720, imageops::FilterType::Triangle).into_rgb8();
    for (_, _, pixel) in meshed.enumerate_pixels_mut().filter(|(x, y, _)| x % 20 == 0 || y % 20 == 0) {
        pixel.0 = pixel.0.map(|level| if level > 127 { level - 40 } else { level + 40 });
    }
    assert_eq!(digits(&scan(&picture(&meshed.into())).unwrap()), sample.digits);
}

#[test]
fn a_puzzle_is_found_among_squares_the_size_of_its_cells() {
    let sample = sample("cropped.png");
    let mut paper = RgbImage::from_fn(1600, 1200, |x, y| Rgb([if x % 50 == 0 || y % 50 == 0 { 170 } else { 250 }; 3]));
    let puzzle = sample.picture.resize_exact(450, 450, imageops::FilterType::Triangle).into_rgb8();
    imageops::replace(&mut paper, &puzzle, 200, 150);
    assert_eq!(digits(&scan(&picture(&paper.into())).unwrap()), sample.digits);
}

#[test]
fn cells_that_the_frame_cuts_off_are_flagged() {
    let whole = sample("cropped.png").picture.resize_exact(720, 720, imageops::FilterType::Triangle);
    let corners = [[0.0, 0.0], [720.0, 0.0], [720.0, 720.0], [0.0, 720.0]];
    let scan = scan_within(&picture(&whole.crop_imm(0, 0, 720, 650)), corners).unwrap();
    assert!(scan.cells[72..].iter().all(|cell| cell.unsure && cell.confidence == 0.0));
    assert!(scan.cells[..72].iter().all(|cell| cell.confidence > 0.0));
}

#[test]
fn corners_choose_a_grid_in_any_order() {
    let Sample { picture: photo, digits: right, .. } = sample("photo");
    let photo = picture(&photo);
    let [a, b, c, d] = scan(&photo).unwrap().corners.map(|[x, y]| [x + 4.0, y - 3.0]);
    for corners in [[a, b, c, d], [c, d, a, b], [d, c, b, a]] {
        assert_eq!(digits(&scan_within(&photo, corners).unwrap()), right);
    }
    for corners in [[a, c, b, d], [a; 4], [a, b, c, [f32::NAN, 0.0]], [a, b, c, [-1e30, 1e30]]] {
        assert_eq!(scan_within(&photo, corners).err(), Some(ScanError::BadCorners));
    }
}

#[test]
fn what_is_not_a_sudoku_is_no_grid() {
    let squared = RgbImage::from_fn(600, 600, |x, y| Rgb([if x % 40 < 2 || y % 40 < 2 { 60 } else { 250 }; 3]));
    let noise = RgbImage::from_fn(300, 200, |x, y| Rgb([((x * 7919 + y * y * 104_729) % 251) as u8; 3]));
    for image in [squared, noise, RgbImage::new(1, 1), RgbImage::new(9000, 1), RgbImage::new(2, 700)] {
        assert_eq!(scan(&picture(&image.into())).err(), Some(ScanError::NoGrid));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    assert_eq!(Picture::decode(b"").err(), Some(ScanError::UnknownFormat));
    assert_eq!(Picture::decode(b"II*\0 a TIFF").err(), Some(ScanError::UnknownFormat));
    let png = file(&sample("cropped").picture, ImageFormat::Png);
    assert!(matches!(Picture::decode(&png[..png.len() / 2]), Err(ScanError::Damaged { .. })));
    let jpeg = file(&sample("photo").picture, ImageFormat::Jpeg);
    assert!(matches!(Picture::decode(&jpeg[..jpeg.len() * 3 / 5]), Err(ScanError::Damaged { .. })));
    assert!(matches!(Picture::from_rgb(10, 10, vec![0; 299]), Err(ScanError::Damaged { .. })));

    let mut bmp = file(&RgbImage::new(1, 1).into(), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice([20_000_u32.to_le_bytes(); 2].as_flattened());
    assert!(matches!(Picture::decode(&bmp), Err(ScanError::TooLarge { width: 20_000, height: 20_000, .. })));
}

#[test]
fn damage_anywhere_in_a_header_gives_an_error_or_a_picture() {
    let small = sample("cropped").picture.thumbnail(24, 24);
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP, ImageFormat::Bmp, ImageFormat::Gif] {
        let whole = file(&small, format);
        for (index, byte) in (0..whole.len().min(200)).flat_map(|index| [(index, 0), (index, 0x7f)]) {
            let mut damaged = whole.clone();
            damaged[index] = byte;
            assert!(Picture::decode(&damaged).ok().is_none_or(|picture| picture.width() * picture.height() > 0));
        }
    }
}
