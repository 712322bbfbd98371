//! The files of the admin view, which `service/server/view` is built into.

use axum::Router;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

macro_rules! asset {
    ($name:literal) => {
        include_str!(concat!("../../assets/", $name))
    };
}

const FILES: [(&str, &str, &str); 4] = [
    ("/", "text/html; charset=utf-8", asset!("index.html")),
    ("/assets/view.js", "text/javascript; charset=utf-8", asset!("view.js")),
    ("/assets/view.css", "text/css; charset=utf-8", asset!("view.css")),
    ("/assets/licenses.txt", "text/plain; charset=utf-8", asset!("licenses.txt")),
];

pub(super) fn routes() -> Router {
    FILES.into_iter().fold(Router::new(), |routes, (path, kind, content)| {
        routes.route(path, get(async move |headers: HeaderMap| serve(&headers, kind, content)))
    })
}

/// Serves a file with `no-cache` and an ETag. The browser revalidates each time, so it never shows
/// the view of an earlier release.
fn serve(request: &HeaderMap, kind: &'static str, content: &'static str) -> Response {
    let tag = format!("\"{:016x}\"", defilade_session::hash(content.as_bytes()));
    let is_known = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".to_owned())];
    match is_known {
        true => (StatusCode::NOT_MODIFIED, caching).into_response(),
        false => (caching, [(header::CONTENT_TYPE, kind)], content).into_response(),
    }
}
