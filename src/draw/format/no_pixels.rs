//! What stands in for `pixels/` in a build without the `png` feature.

use askama::Template;

use super::Animation;
use super::svg::SvgDocument;
use crate::error::{Remark, Result, fail};
use crate::messages::Lang;

pub(crate) fn png(
    _: &SvgDocument<impl Template>,
    _: Option<f32>,
    _: Lang,
    _: &mut Vec<Remark>,
) -> Result<Vec<u8>> {
    fail!("no-png")
}

pub(crate) fn rasterise(_: &str, _: Option<f32>, _: Lang, _: &mut Vec<Remark>) -> Result<Vec<u8>> {
    fail!("no-png")
}

pub(crate) fn animate(_: &Animation, _: Lang, _: &mut Vec<Remark>) -> Result<Vec<u8>> {
    fail!("no-png")
}
