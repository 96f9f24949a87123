//! Fetches the opening book, once for all the questions that wait for it.

use std::cell::{Cell, RefCell};

use futures::{
    FutureExt,
    future::{LocalBoxFuture, Shared},
};
use js_sys::{Promise, Uint8Array};
use quatre_engine::solver::Book;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{RequestCache, Response, console};

const ADDRESS: &str = "opening-book.bin";

#[wasm_bindgen]
extern "C" {
    /// From `site/download.js`: resolves to a response whose body fails if it stalls.
    fn download(address: &str, cache: RequestCache) -> Promise;
}

type Loading = Shared<LocalBoxFuture<'static, Option<Book>>>;

thread_local! {
    static LOADING: RefCell<Option<Loading>> = const { RefCell::new(None) };
    static CACHE_MODE: Cell<RequestCache> = const { Cell::new(RequestCache::Default) };
}

/// The book, or `None` if it cannot be had; the next call then tries again.
pub async fn load() -> Option<Book> {
    LOADING
        .with_borrow_mut(|loading| loading.get_or_insert_with(start).clone())
        .await
}

fn start() -> Loading {
    let loading = fetch()
        .map(|book| book.map_err(forget).ok())
        .boxed_local()
        .shared();
    // The download outlives a cancelled question, since the next one will need it too.
    spawn_local(loading.clone().map(drop));
    loading
}

fn forget(cause: JsValue) {
    console::warn_2(&ADDRESS.into(), &cause);
    LOADING.set(None);
    // The browser may have cached a bad copy.
    CACHE_MODE.set(RequestCache::Reload);
}

async fn fetch() -> Result<Book, JsValue> {
    let response = JsFuture::from(download(ADDRESS, CACHE_MODE.get()));
    let response: Response = response.await?.unchecked_into();
    let body = Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?);
    // One byte too many is enough for the parser to refuse a huge file.
    let bytes = body.subarray(0, Book::MAX_BYTES as u32 + 1).to_vec();
    Book::from_bytes(&bytes).map_err(|error| error.to_string().into())
}
