//! A position as a picture to share.

use std::f64::consts::TAU;

use js_sys::Promise;
use quatre_engine::{Player, rules::AnyPosition};
use quatre_page::route::Preamble;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::prelude::*;

/// In pixels.
const CELL: f64 = 100.0;
const FRAME: f64 = 16.0;
// A picture leaves the site, so it has the light theme's colours whatever the page has.
const BOARD: &str = "#2563e0";
const HOLE: &str = "#f1e8d4";

/// The promise of a PNG blob.
pub fn png(position: AnyPosition, start: Preamble) -> Promise {
    Promise::new(&mut |resolve, reject| {
        if let Err(error) = draw(position, start).and_then(|canvas| canvas.to_blob(&resolve)) {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    })
}

fn draw(position: AnyPosition, start: Preamble) -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let rules = position.rules();
    let [width, height] =
        [rules.width(), rules.height()].map(|cells| cells as f64 * CELL + 2.0 * FRAME);
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let pen: CanvasRenderingContext2d = canvas
        .get_context("2d")?
        .ok_or("no canvas")?
        .unchecked_into();
    pen.set_fill_style_str(BOARD);
    pen.fill_rect(0.0, 0.0, width, height);
    for cell in rules.all_cells().iter() {
        let x = FRAME + CELL * (cell.column().index() as f64 + 0.5);
        let y = height - FRAME - CELL * (cell.row() as f64 + 0.5);
        let circle = |radius: f64, colour| {
            pen.set_fill_style_str(colour);
            pen.begin_path();
            pen.arc(x, y, radius * CELL, 0.0, TAU).map(|()| pen.fill())
        };
        if position.winning_cells().contains(cell) {
            circle(0.49, "#fff")?;
        }
        // As on the board, Red has a ring and Yellow a star, so that colour is not all they differ by.
        match position.disc(cell.place()).map(|side| start.colour(side)) {
            None => circle(0.41, HOLE)?,
            Some(Player::Red) => {
                circle(0.41, "#ee3b41")?;
                circle(0.21, "#8e1219")?;
                circle(0.13, "#ee3b41")?;
            }
            Some(Player::Yellow) => {
                circle(0.41, "#ffcd29")?;
                pen.set_fill_style_str("#8a5a06");
                pen.begin_path();
                for point in 0..10 {
                    let radius = CELL * if point % 2 == 0 { 0.25 } else { 0.11 };
                    let (sin, cos) = (f64::from(point) * TAU / 10.0).sin_cos();
                    pen.line_to(x + radius * sin, y - radius * cos);
                }
                pen.fill();
            }
        }
    }
    Ok(canvas)
}
