//! The files of the admin view. `tests/view` tries it in a browser.

use crate::support::Served;

#[test]
fn the_view_may_load_nothing_from_elsewhere_and_is_sent_once() {
    let served = Served::start(&[]);
    for path in ["/", "/assets/view.js", "/assets/view.css"] {
        let page = served.get(path);
        assert!(page.status == 200 && page.head.contains("default-src 'self'"), "{path}");
        let tag = page.head.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
        let again = served.get_with(path, &format!("Host: localhost\r\nIf-None-Match: {tag}"));
        assert_eq!((again.status, &*again.body), (304, ""));
    }
    assert_eq!(served.get("/assets/missing").status, 404);
}
