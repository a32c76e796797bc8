//! Packs as text and as links, through the commands.

use super::shell::Shell;

const FIRST: &str = "11RF-CGS0-1062-N800-00PQ";
const SECOND: &str = "14X2-QF38-1882-TC00-004W";

fn clean() -> String {
    format!("Week 3\n{FIRST} First steps\n{SECOND} 小老鼠, again\n")
}

/// The pack in a file, as the program writes it again.
fn rewritten(file: impl AsRef<[u8]>) -> String {
    let outcome = Shell::new().feed("generate - --format code", file);
    if outcome.status == 0 { outcome.out } else { outcome.messages }
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    let wide: Vec<u8> =
        format!("\u{feff}{}", clean()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(rewritten(wide), clean());
    for text in [
        clean(),
        format!("\u{feff}{}", clean().replace('\n', "\r\n")),
        format!(
            "\n# Week 3\n\n  {}\t First steps \n\n{SECOND}: 小老鼠, again",
            FIRST.to_lowercase()
        ),
        format!("Week 3,\n{FIRST},First steps\n{SECOND},\"小老鼠, again\"\n,\n"),
        format!("Week 3\n1. https://example.org/#{FIRST} - First steps\n小老鼠, again {SECOND}\n"),
        clean()
            .replace("CGS0-", "CGS0-\n")
            .replace("11RF-CGS0-\n1062-N800-", "11RF-CGS0-1062-N800-\n"),
    ] {
        assert_eq!(rewritten(&text), clean(), "{text}");
    }
}

#[test]
fn a_mistake_names_its_line_and_never_passes_for_a_title() {
    for (text, cause) in [
        (clean().replace("QF38", "QF39"), "line 3: this code has a typing mistake"),
        (format!("{}\n{SECOND}\n", FIRST.replace('-', "").replace("CGS", "CG")), "line 1"),
        (format!("{}Good luck!\n", clean()), "line 4 has no maze's code"),
        (format!("{FIRST}\n{FIRST} {SECOND}\n"), "line 2 has two codes"),
        (format!("{FIRST} {}\n", "a".repeat(81)), "at most 80 characters"),
        (format!("{FIRST}\n").repeat(1001), "at most 1000 mazes"),
    ] {
        assert!(rewritten(&text).contains(cause), "{}", rewritten(&text));
    }
    assert!(rewritten([FIRST.as_bytes(), b" caf\xe9\n"].concat()).contains("UTF-8"));
}

#[test]
fn a_link_holds_the_whole_pack_and_damage_to_it_is_found() {
    let shell = Shell::new();
    let link = shell.feed("generate - --format link --site https://example.org/", clean()).out;
    let token = link.trim().strip_prefix("https://example.org/#").unwrap();
    assert!(token.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-'), "{token}");
    assert_eq!(shell.run(&format!("generate {} --format code", link.trim())).out, clean());

    let (start, end) = token.split_at(40);
    assert_eq!(rewritten(format!("Try this:\n> {start}\n> {end} SEE YOU\n")), clean());
    for damaged in [token[..token.len() - 9].to_owned(), format!("{start}A{end}")] {
        assert!(rewritten(damaged).contains("damaged or cut short"));
    }
    assert!(rewritten(token.replace("PACK1", "PACK2")).contains("newer version"));
}

#[test]
fn a_link_that_would_be_cut_short_is_refused() {
    let outcome = Shell::new().run("generate --count 900 --size 4 --format link");
    assert!(outcome.status == 2 && outcome.messages.contains("as a file"), "{}", outcome.messages);
}

#[test]
fn solve_and_convert_take_the_first_maze_and_say_so() {
    let shell = Shell::new();
    shell.put("pack.txt", clean());
    let link = shell.run("generate pack.txt --format link").out;
    for pack in ["pack.txt", link.trim()] {
        let solved = shell.run(&format!("solve {pack} --json"));
        assert_eq!(solved.fields(["code"])[0], FIRST);
        assert!(solved.messages.contains("only the first"), "{}", solved.messages);
        assert_eq!(shell.run(&format!("convert {pack} --format code")).out.trim(), FIRST);
    }
}

#[test]
fn a_pack_prints_as_a_book_whose_cover_links_to_all_of_it() {
    let shell = Shell::new();
    shell.put("pack.txt", clean());
    let pdf = shell.run("generate pack.txt --format pdf --site https://example.org/").out;
    assert_eq!(pdf.matches("/MediaBox").count(), 4);
    assert!(pdf.contains(
        shell.run("generate pack.txt --format link --site https://example.org/").out.trim()
    ));
}

#[cfg(feature = "game")]
proptest::proptest! {
    #![proptest_config(super::seeded(400))]

    /// Saves hold a pack as its text, so one that did not read back would spoil them.
    #[test]
    fn any_title_and_name_read_back(title in AWKWARD, name in AWKWARD) {
        use scurry::harness::{Pack, PackEntry};
        if let Ok(pack) = Pack::new(&title, vec![PackEntry { code: FIRST.parse().unwrap(), name }]) {
            assert_eq!(pack.to_string().parse(), Ok(pack.clone()));
            assert_eq!(Pack::in_token(&pack.token()), Some(Ok(pack)));
        }
    }
}

#[cfg(feature = "game")]
const AWKWARD: &str = "([-#\",;:| \n\t\u{1b}\u{fffd}a迷{+]|14X2-QF38-1882-TC00-004W|14X2 QF38 1882 TC00 004W|2026-){0,7}";
