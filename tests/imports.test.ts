// scripts/check-imports.ts, on imports that it must refuse and on some that it must allow.
import assert from "node:assert/strict";
import { test } from "node:test";
import { badImports } from "../scripts/check-imports.ts";

test("an import of another feature, or from a higher layer, is found however it is written", () => {
  for (const [file, source, bad] of [
    ["play/hint.rs", "use crate::learn::Learn;", "crate::learn::Learn"],
    ["play/hint.rs", "use crate::{\n  ui::{Button as B, Lazy},\n  learn::{self as l},\n};", "crate::learn"],
    ["play/hint.rs", "use super::super::learn::Learn;", "crate::learn::Learn"],
    ["play/rival/mod.rs", "use super::{marks, super::{state, learn::*}};", "crate::learn::*"],
    ["play/mod.rs", "pub(crate) use super::learn;", "crate::learn"],
    ["play/mod.rs", "use super::*;", "crate::*"],
    ["play/hint.rs", "use crate as root;", "crate"],
    ["play/hint.rs", `fn f() { g('"'); view! { <crate::help::Help href="//" /> } }`, "crate::help::Help"],
    ["play/mod.rs", "mod tests { use super::*; } use super::help;", "crate::help"],
    ["play/hint.rs", "use crate::chunks::ROOM;", "crate::chunks::ROOM"],
    ["frame/header.rs", "use crate::play::words;", "crate::play::words"],
    ["state/people.rs", "use crate::{coach::Coach, platform::page};", "crate::coach::Coach"],
    ["state/people.rs", 'fn f() { tr!("Oui", "Yes") }', "crate::i18n::tr"],
    ["ui/button.rs", "use crate::state::{address, settings};", "crate::state::address"],
    ["i18n/common.rs", "use crate::state;", "crate::state"],
    ["platform/page.rs", "use crate::state::settings;", "crate::state::settings"],
  ]) {
    assert.deepEqual(badImports(file, source), [bad], `${file}: ${source}`);
  }
});

test("imports that run down, comments and texts pass", () => {
  for (const [file, source] of [
    ["app.rs", "use crate::{learn, play::PlayScreen};"],
    ["learn/puzzles/home.rs", "use super::super::words; use crate::{coach, frame, learn::words, state::session};"],
    ["play/mod.rs", 'pub(super) fn f() { "crate::learn"; r#"a "crate::learn""#; } // crate::learn'],
    ["ui/sound.rs", "use crate::{i18n::Text, prelude::*, state::settings};"],
  ]) {
    assert.deepEqual(badImports(file, source), [], `${file}: ${source}`);
  }
});
