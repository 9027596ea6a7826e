//! A case's description and input options, which the UI is told and also sets.

use ninefold_tlg::files::{About, LinkType, Mode, Options};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Serialize, Deserialize, TS)]
pub(crate) struct TlgAbout {
    title: String,
    tags: String,
    source: String,
    notes: String,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TlgOptions {
    mode: TlgMode,
    link_type: TlgLinkType,
    second_aur: bool,
    second_virtual_set: bool,
}

/// In the order of [`Mode::ALL`].
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum TlgMode {
    Truths,
    Links,
    VirtualSet,
    Aur,
    Daur,
    Gur,
}

/// In the order of [`LinkType::ALL`].
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
enum TlgLinkType {
    Auto,
    RowColumn,
    Box,
    Cell,
}

impl From<About> for TlgAbout {
    fn from(About { title, tags, source, notes }: About) -> Self {
        Self { title, tags, source, notes }
    }
}

impl From<TlgAbout> for About {
    fn from(TlgAbout { title, tags, source, notes }: TlgAbout) -> Self {
        Self { title, tags, source, notes }
    }
}

impl From<Options> for TlgOptions {
    fn from(Options { mode, link_type, second_aur, second_virtual_set }: Options) -> Self {
        use {TlgLinkType as Type, TlgMode::*};
        let mode = [Truths, Links, VirtualSet, Aur, Daur, Gur][mode as usize];
        let link_type = [Type::Auto, Type::RowColumn, Type::Box, Type::Cell][link_type as usize];
        Self { mode, link_type, second_aur, second_virtual_set }
    }
}

impl From<TlgOptions> for Options {
    fn from(TlgOptions { mode, link_type, second_aur, second_virtual_set }: TlgOptions) -> Self {
        Self {
            mode: Mode::ALL[mode as usize],
            link_type: LinkType::ALL[link_type as usize],
            second_aur,
            second_virtual_set,
        }
    }
}
