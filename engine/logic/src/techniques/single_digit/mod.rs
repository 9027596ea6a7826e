//! Patterns on the candidates of one digit.

pub(crate) mod coloring;
pub(crate) mod overlay;
pub(crate) mod templates;
#[cfg(test)]
mod tests;
pub(crate) mod turbots;

use crate::variant::variants;

variants! {
    GROUPED_KITE = "Grouped 2-String Kite";
    DUAL_KITE = "Dual 2-String Kite";
    DUAL_EMPTY_RECTANGLE = "Dual Empty Rectangle";
    COLOR_TRAP = "Color Trap";
    COLOR_WRAP = "Color Wrap";
    MULTI_COLORING_1 = "Multi-Coloring Type 1";
    MULTI_COLORING_2 = "Multi-Coloring Type 2";
    TEMPLATE_DELETE = "Template Delete";
    TEMPLATE_SET = "Template Set";
}
