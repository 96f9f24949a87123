//! Quiet synthesised sounds, and the buzz of a phone.

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::{platform::page, prelude::*, state::settings};

/// Something worth hearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A disc lands on this row: the higher, the sooner and sharper.
    Drop(usize),
    /// A move is refused.
    Refusal,
    /// A person wins, or solves something.
    Victory,
    /// Follows the victory when a rung is beaten for the first time.
    Fanfare,
    /// The computer wins.
    Defeat,
    /// A friend elsewhere has come, or asks something.
    Call,
    /// Nobody wins.
    Draw,
}

const VOLUME: f32 = 0.09;
const THUD_VOLUME: f32 = 0.3;

thread_local! {
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

/// A sound that has waited longer than this for the audio device is no longer about anything.
const STALE_MS: f64 = 250.0;

/// Opens the audio device, which is slow enough to make the first disc stutter, and has each press wake it.
/// Safari starts it only during a press.
pub fn prepare() {
    _ = device();
    for press in ["pointerup", "click", "keydown"] {
        page::listen(press, || _ = device().and_then(|audio| wake(&audio)));
    }
}

fn device() -> Option<AudioContext> {
    untrack(settings).sound.then(|| AUDIO.with(Clone::clone))?
}

/// Starts the device, unless it is running. On iOS a screen lock or a call leaves it "interrupted".
fn wake(audio: &AudioContext) -> Option<js_sys::Promise> {
    (audio.state() != AudioContextState::Running).then(|| audio.resume().ok())?
}

/// Plays `sound`, unless the player has muted the game or the browser has no audio.
pub fn play(sound: Sound) {
    let (Some(audio), asked_at) = (device(), page::stopwatch()) else {
        return;
    };
    leptos::task::spawn_local(async move {
        // Notes that are scheduled while the device is stopped would all sound together later.
        if let Some(waking) = wake(&audio) {
            _ = JsFuture::from(waking).await;
        }
        if audio.state() == AudioContextState::Running && page::stopwatch() - asked_at < STALE_MS {
            _ = perform(&audio, sound);
        }
    });
}

/// Makes a phone buzz, unless the player has turned that off.
pub fn buzz() {
    if !untrack(settings).no_buzz {
        crate::platform::device::buzz();
    }
}

fn perform(audio: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let now = audio.current_time();
    // The tunes share one five-note scale, and are struck like the bars of a toy xylophone.
    let (delay, length, pitches): (f64, f64, &[f32]) = match sound {
        Sound::Drop(row) => {
            let (landing, pitch) = (now + 0.31 - 0.026 * row as f64, 190.0 + 26.0 * row as f32);
            return note(
                audio,
                [pitch * 2.0, pitch / 2.0],
                THUD_VOLUME,
                landing,
                0.07,
            );
        }
        Sound::Refusal => (0.0, 0.09, &[147.0, 131.0]),
        Sound::Victory => (0.5, 0.12, &[523.0, 659.0, 784.0, 1047.0]),
        Sound::Fanfare => (
            1.1,
            0.11,
            &[784.0, 784.0, 880.0, 1047.0, 880.0, 1047.0, 1319.0, 1568.0],
        ),
        Sound::Defeat => (0.5, 0.2, &[392.0, 330.0, 262.0]),
        Sound::Call => (0.0, 0.12, &[659.0, 880.0]),
        Sound::Draw => (0.5, 0.2, &[392.0, 392.0]),
    };
    pitches.iter().zip(0..).try_for_each(|(&pitch, index)| {
        note(
            audio,
            [pitch; 2],
            VOLUME,
            now + delay + length * f64::from(index),
            length,
        )
    })
}

/// A note that slides from one pitch to another as it dies away. A steep fall is heard as a thud.
fn note(
    audio: &AudioContext,
    [from, to]: [f32; 2],
    volume: f32,
    start: f64,
    length: f64,
) -> Result<(), JsValue> {
    let (oscillator, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    let end = start + 2.0 * length;
    oscillator.set_type(OscillatorType::Triangle);
    oscillator
        .frequency()
        .set_value_at_time(from, start)?
        .exponential_ramp_to_value_at_time(to, start + length)?;
    envelope
        .gain()
        .set_value_at_time(volume, start)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
