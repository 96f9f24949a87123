//! A WebSocket that reports to a closure.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Event, MessageEvent, WebSocket};

/// What happens to a socket.
pub enum SocketEvent {
    Opened,
    Text(String),
    Closed,
}

/// Dropping it closes the connection, and nothing more is reported.
pub struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    /// Starts connecting, unless the browser forbids the address.
    pub fn open(url: &str, report: impl Fn(SocketEvent) + 'static) -> Option<Self> {
        let socket = WebSocket::new(url).ok()?;
        let listener =
            Closure::<dyn Fn(Event)>::new(move |event: Event| match event.type_().as_str() {
                "open" => report(SocketEvent::Opened),
                "message" => {
                    if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                        report(SocketEvent::Text(text));
                    }
                }
                _ => report(SocketEvent::Closed),
            });
        let function = Some(listener.as_ref().unchecked_ref());
        socket.set_onopen(function);
        socket.set_onmessage(function);
        socket.set_onclose(function);
        Some(Self {
            socket,
            _listener: listener,
        })
    }

    /// Sends `text`. A failure shows as a missing answer, which the client watches for.
    pub fn send(&self, text: &str) {
        if self.socket.ready_state() == WebSocket::OPEN {
            _ = self.socket.send_with_str(text);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onopen(None);
        self.socket.set_onmessage(None);
        self.socket.set_onclose(None);
        _ = self.socket.close();
    }
}
