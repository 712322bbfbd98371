//! Files as editors and tools write them, and the errors that bad ones get.

use defilade_document::{Error, NOT_UTF_8, Node, decode_text, nearest, parse, same_name};
use serde_json::json;

fn value(text: &str) -> Node {
    parse(&format!("key: {text}")).unwrap().require("key").unwrap().clone()
}

fn message<T: std::fmt::Debug>(result: Result<T, Error>) -> String {
    result.unwrap_err().to_string()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn read(file: &[u8]) -> Result<Node, Error> {
    parse(&decode_text(file)?)
}

#[test]
fn utf_8_and_files_with_a_byte_order_mark_read_the_same() {
    let text = "name: café\r\nsize: 3\r\n";
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 4] = [
        text.into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for file in files {
        let root = read(&file).unwrap();
        assert_eq!(root.to_json(), json!({"name": "café", "size": 3}));
        assert_eq!(root.require("size").unwrap().line(), 2);
    }
}

#[test]
fn a_byte_that_is_not_utf_8_does_no_harm_in_a_comment() {
    // The lines end in Latin-1, in Shift JIS, and in the first byte of a longer UTF-8 sequence.
    let file = b"# caf\xe9\na: &x 1 # \x95\x5c\nb: *x # \xf0\nc: '#'";
    assert_eq!(read(file).unwrap().to_json(), json!({"a": 1, "b": 1, "c": "#"}));
}

#[test]
fn a_byte_that_is_not_utf_8_is_refused_elsewhere_with_its_line() {
    let files: [&[u8]; 9] = [
        b"# \xe9\na: 1\ncaf\xe9: 2",
        b"# \xe9\ra: 1\rb: caf\xe9",
        b"a: 1\r\n\r\nb: 'no # caf\xe9'",
        b"a: |\n  one\n  # caf\xe9\n",
        b"a:\n  b: 1\n\xa0 c: 2",
        b"a: &\xe9 1\nb: &\xe8 2\nc: *\xe9",
        b"a: 1\n\nb: 'x' \xe9",
        b"{\n\t\"a\":\t1,\n\t\"b\": \"# caf\xe9\"}",
        b"{\n\t\"a\":\t1,\n\xa0\"b\": 2}",
    ];
    for file in files {
        assert_eq!(message(read(file)), format!("line 3: {NOT_UTF_8}"), "{}", file.escape_ascii());
    }
}

#[test]
fn a_replacement_character_that_the_text_really_holds_is_kept() {
    for text in ["name: caf\u{fffd}", "{\"name\": \"caf\u{fffd}\"}"] {
        assert_eq!(read(text.as_bytes()).unwrap().to_json(), json!({"name": "caf\u{fffd}"}));
    }
}

#[test]
fn what_is_not_text_is_refused() {
    assert_eq!(message(read(b"\xff\xfea\0\n\0b")), "line 2: this is not valid UTF-16LE");
    assert!(message(read(b"glTF and then a \0 byte")).contains("not text"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let message = message(read(&utf16("name: café", order)));
        assert!(message.contains("UTF-16 without a byte order mark"), "{message}");
    }
}

#[test]
fn every_json_node_has_its_line_and_its_number_as_written() {
    for ending in ["\n", "\r\n", "\r"] {
        let text = "\n{\"a\":\n[1.50,\n{\"b\":\n1e999}],\n\"<<\": null}".replace('\n', ending);
        let root = parse(&text).unwrap();
        let list = root.require("a").unwrap();
        let [number, map] = list.as_list().unwrap() else { panic!("expected two items") };
        assert_eq!([&root, list, number, map].map(Node::line), [2, 3, 3, 4]);
        assert_eq!(number.as_str(), Ok("1.50"));
        assert_eq!(map.as_map().unwrap()[0].error("no").to_string(), "line 4: a[1].b: no");
        assert!(message(map.require("b").unwrap().as_f64()).starts_with("line 5: a[1].b"));
        assert!(root.require("<<").unwrap().is_null());
    }
}

#[test]
fn json_may_have_tabs_and_surrogate_pairs() {
    let root = parse("{\n\t\"a\":\t1,\n\t\"b\":[\"\\ud83d\\ude00\\t\\/\",\ttrue,null]\n}").unwrap();
    assert_eq!(root.to_json(), json!({"a": 1, "b": ["😀\t/", true, null]}));
    assert_eq!(root.require("b").unwrap().line(), 3);
}

#[test]
fn a_scalar_takes_the_type_that_its_reader_asks_for() {
    for (text, on) in [("True", true), ("TRUE", true), ("yes", true), ("'on'", true), ("No", false)]
    {
        assert_eq!(value(text).as_bool(), Ok(on));
    }
    for text in ["1000", "1e3", "\"1000\"", "+1000.0"] {
        assert_eq!((value(text).as_f64(), value(text).as_u64()), (Ok(1000.0), Ok(1000)));
    }
    assert_eq!(value("-2e1").as_i64(), Ok(-20));
    assert_eq!(value("18446744073709551615").as_u64(), Ok(u64::MAX));
    assert_eq!(value("no").as_str(), Ok("no"));
    assert_eq!(value("FullAuto").one_of(&["single", "full_auto"]), Ok(1));
    assert_eq!(value("[True, '1', 1.5, on, nan]").to_json(), json!([true, "1", 1.5, "on", "nan"]));
}

#[test]
fn a_scalar_of_the_wrong_type_is_shown() {
    assert_eq!(
        message(value("NaN").as_f64()),
        "line 1: key: expected a finite number, found `NaN`"
    );
    assert!(message(value("1e999").as_f64()).contains("finite"));
    assert!(message(value("1.5").as_u64()).contains("whole number"));
    assert!(message(value("-1").as_u64()).contains("from 0 up"));
    assert!(
        message(value("\nnext: 1").as_str()).starts_with("line 1: key: expected text, found no")
    );
    assert!(message(value("[1]").as_map()).ends_with("expected a map, found a list"));
    assert!(message(value("zzz").one_of(&["a", "b"])).ends_with("expected one of a, b"));
}

#[test]
fn aliases_and_merge_keys_are_written_out() {
    let text = "a: &a {x: 1, y: 2}\nb: &b {y: 3, z: 4}\nc: {x: 0, <<: [*a, *b]}\nd: [*a]";
    let root = parse(text).unwrap();
    assert_eq!(root.require("c").unwrap().to_json(), json!({"x": 0, "y": 2, "z": 4}));
    let copy = &root.require("d").unwrap().as_list().unwrap()[0];
    assert_eq!(copy.require("y").unwrap().path(), "d[0].y");
}

#[test]
fn an_empty_file_is_an_empty_map() {
    for text in ["", "\n", "# nothing yet\n", "---\n", "null"] {
        assert_eq!(parse(text).unwrap().to_json(), json!({}));
    }
}

#[test]
fn a_bad_document_is_refused_with_its_line() {
    let mut bomb = "a0: &a0 [x, x]\n".to_owned();
    let mut tower = bomb.clone();
    for level in 1..100 {
        bomb += &format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1);
        tower += &format!("a{level}: &a{level} [*a{}]\n", level - 1);
    }
    let hollow = format!("a: &a [{}]\nb: [{}]", "[], ".repeat(500), "*a, ".repeat(500));
    let cases = [
        ("a: 1\nb: 2\na: 3", "line 3: a: duplicate key `a`; it is also on line 1"),
        ("a: 1\n---\nb: 2", "line 3: a second document"),
        ("a:\n  - -.inf", "line 2: a[0]: expected a finite number"),
        ("a: .NaN", "finite"),
        ("a: [1, 2\nb: 3", "line 2"),
        ("a:\n  b:\u{a0}1\n  c: 2", "line 2 has a no-break space"),
        ("// note\n{\n\"a\": 1}", "line 1 starts with `//`"),
        ("```yaml\na: 1\n```", "line 1 is a Markdown fence"),
        ("a: &a [*a]", "its own anchor"),
        ("a: {<<: 1}", "takes a map"),
        ("[1]: 2", "a key must be text"),
        (&"- ".repeat(10_000), "levels deep"),
        (&"[".repeat(10_000), "line 1"),
        ("{\"a\": 1,\n\"a\": 2}", "line 2: a: duplicate key `a`; it is also on line 1"),
        ("{\n\"a\":\t1,\n\"b\": 2\n\"c\": 3}", "line 4"),
        ("[\n\"\\ud800\"]", "line 2"),
        (&("[".repeat(10_000) + &"]".repeat(10_000)), "levels deep"),
        (&bomb, "aliases repeat"),
        (&hollow, "aliases repeat"),
        (&tower, "levels deep"),
    ];
    for (text, wanted) in cases {
        let got = message(parse(text));
        assert!(got.contains(wanted), "wanted {wanted}, got {got}");
    }
}

#[test]
fn a_misspelt_key_gets_the_nearest_valid_one() {
    let root = parse("name: a\nactros:\n  - id: b").unwrap();
    assert_eq!(
        root.check_keys(&["name", "actors"]).unwrap_err().in_file("a.yaml").to_string(),
        "a.yaml:2: actros: unknown key `actros`; did you mean `actors`?"
    );
    assert_eq!(message(root.require("steps")), "line 1: the key `steps` is missing");
    let actions = ["Action.Weapon.Aim", "Action.Weapon.Fire"];
    assert_eq!(nearest("Action.Weapon.Fier", actions), Some("Action.Weapon.Fire"));
    assert_eq!(nearest("STATE_HIDING", ["sliding", "staggered", "hiding"]), Some("hiding"));
    assert_eq!(nearest("SOFTT_ENABLED", ["enabled", "soft_enabled"]), Some("soft_enabled"));
    assert!(same_name("Shield_And_Pistol", "shieldandpistol") && !same_name("aim", "aims"));
}
