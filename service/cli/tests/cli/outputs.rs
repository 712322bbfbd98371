//! Which files the commands replace, and how.

use std::fs;

use crate::support::{Folder, WALL};

fn recorded() -> Folder {
    let folder = Folder::new().with("s.yaml", WALL);
    folder.run(&["run", "s.yaml", "--record", "m.rec"]).assert(0, &[]);
    folder
}

/// Adds a comment to a file, and gives its new content.
fn edit(folder: &Folder, name: &str, comment: &str) -> Vec<u8> {
    let edited = [folder.read(name), comment.into()].concat();
    fs::write(folder.path().join(name), &edited).unwrap();
    edited
}

#[test]
fn an_edited_scenario_is_replaced_only_by_force() {
    let folder = recorded();
    let convert = ["replay", "m.rec", "--to-scenario", "made.yaml"];
    folder.run(&convert).assert(0, &[]);
    let made = folder.read("made.yaml");
    let edited = edit(&folder, "made.yaml", "# mine\n");

    folder.run(&convert).assert(2, &["cannot write made.yaml", "--force"]);
    assert_eq!(folder.read("made.yaml"), edited);
    folder.run(&[&convert[..], &["--force"]].concat()).assert(0, &[]);
    assert_eq!(folder.read("made.yaml"), made);
}

#[test]
fn edited_nodes_and_pictures_are_replaced_only_by_force() {
    let logo = r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#;
    let folder = Folder::new().with("s.yaml", WALL).with("logo.svg", logo);
    let nodes = |flags: &[&str]| folder.run(&[&["level", "nodes", "s.yaml"], flags].concat());
    nodes(&["--out", "n.yaml", "--svg", "n.svg"]).assert(0, &[]);
    let made = ["n.yaml", "n.svg"].map(|name| folder.read(name));

    let edited = edit(&folder, "n.yaml", "# mine\n");
    nodes(&["--out", "n.yaml", "--svg", "new.svg"]).assert(2, &["n.yaml", "--force"]);
    assert_eq!(folder.read("n.yaml"), edited);
    let edited = edit(&folder, "n.svg", "<!-- mine -->\n");
    nodes(&["--out", "new.yaml", "--svg", "n.svg"]).assert(2, &["n.svg", "--force"]);
    assert_eq!(folder.read("n.svg"), edited);
    nodes(&["--svg", "logo.svg", "--force"]).assert(2, &["is not a picture of a level"]);
    nodes(&["--out", "new", "--svg", "./new"]).assert(2, &["two outputs"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);

    nodes(&["--out", "n.yaml", "--svg", "n.svg", "--force"]).assert(0, &[]);
    assert_eq!(["n.yaml", "n.svg"].map(|name| folder.read(name)), made);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = recorded().with("short.yaml", "steps: [{ticks: 2}]");
    let path = |name| folder.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode("m.rec"), mode("s.yaml"), "a new file follows the umask");
    fs::set_permissions(path("m.rec"), fs::Permissions::from_mode(0o640)).unwrap();
    for (link, file) in [("latest.rec", "m.rec"), ("dangling.rec", "new.rec")] {
        symlink(file, path(link)).unwrap();
        folder.run(&["run", "short.yaml", "--record", link]).assert(0, &[]);
        assert!(path(link).is_symlink());
        folder.run(&["replay", file]).assert(0, &["ticks 1 to 2 "]);
    }
    assert_eq!(mode("m.rec"), 0o640);
}

#[cfg(unix)]
#[test]
fn a_run_that_finds_no_room_leaves_the_older_recording_and_no_new_one() {
    let folder = recorded();
    let older = folder.read("m.rec");
    // To the writer, a limit on the size of files is like a full disk. The first ends the file in
    // its snapshot, and the second in its ticks.
    for blocks in [1, older.len() / 512 - 1] {
        for name in ["m.rec", "new.rec"] {
            let mut limited = std::process::Command::new("sh");
            limited.args(["-c", &format!(r#"trap '' XFSZ; ulimit -f {blocks}; exec "$@""#), "sh"]);
            limited.arg(crate::binary::defilade().get_program()).current_dir(folder.path());
            let output = limited.args(["run", "s.yaml", "--record", name]).output().unwrap();
            assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"), "{output:?}");
            assert!(folder.read("m.rec") == older, "the older recording is lost");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        }
    }
}

#[cfg(unix)]
#[test]
fn standard_output_works_as_a_path() {
    let folder = recorded();
    for (command, flag) in [
        (&["replay", "m.rec", "--to-scenario"], None),
        (&["level", "nodes", "s.yaml"], Some("--out")),
    ] {
        let arguments: Vec<_> =
            command.iter().copied().chain(flag).chain(["/dev/stdout"]).collect();
        assert_eq!(folder.run(&arguments).assert(0, &[]).stdout, folder.run(command).stdout);
    }
}
