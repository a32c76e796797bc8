//! A class list of name mazes, through the commands.

use serde_json::Value;

use super::shell::Shell;

/// The size of each maze that a list gives, or the message that refuses it.
fn sizes(list: impl AsRef<[u8]>, flags: &str) -> Result<Vec<[u64; 2]>, String> {
    let outcome =
        Shell::new().feed(&format!("generate --names - --seed brie --format json{flags}"), list);
    let size = |line| {
        let maze: Value = serde_json::from_str(line).unwrap();
        ["width", "height"].map(|side| maze[side].as_u64().unwrap())
    };
    if outcome.status == 0 {
        Ok(outcome.out.lines().map(size).collect())
    } else {
        Err(outcome.messages)
    }
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = sizes("Mia\nJo Li\n梓涵\n", "").unwrap();
    assert_eq!(clean.len(), 3);
    for list in [
        "\u{feff}Name\r\nMia\r\n\r\n\"Jo Li\"\r\n梓涵",
        "姓名,\n Mia ,\nJo  Li,\n,\n梓涵;;\n",
        "Mia\rJo Li\r梓涵\r",
    ] {
        assert_eq!(sizes(list, "").as_ref(), Ok(&clean), "{list}");
    }
}

#[test]
fn a_list_that_is_in_doubt_is_refused_by_its_line() {
    for (list, cause) in [
        (&b"Mia\nTom,7B\n"[..], "line 2 has several columns"),
        (b"Mia\nZo\xeb\n", "line 2 has letters that cannot be read"),
        ("Mia\n\nTom 🐭\n".as_bytes(), "line 3: the fonts"),
        (b"Name\n", "no name"),
        (&b"Jo\n".repeat(201), "at most 200"),
    ] {
        assert!(sizes(list, "").unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn long_names_wrap_so_that_cells_are_4_mm_on_either_paper() {
    let list = "Christopher\nMaximilian Alexander\nWILHELMINA\nAnne-Sophie\n欧阳晓婷\n王梓涵\n";
    // Letter paper has 190 by 222 mm under the heading, and A4 on its side 271 by 153.
    // A name that is too wide for the first turns its page.
    let fits = |&[width, height]: &[u64; 2]| {
        (width <= 46 && height <= 54) || (width <= 63 && height <= 38)
    };
    assert!(sizes(list, "").unwrap().iter().all(fits));
    assert!(
        sizes(list, " --landscape")
            .unwrap()
            .iter()
            .all(|&[width, height]| width <= 63 && height <= 38)
    );
}

#[test]
fn a_list_gives_one_pdf_with_a_page_for_each_name() {
    let outcome = Shell::new().feed("generate --names - --format pdf", "欣怡\n晓婷\nLily\n");
    assert_eq!((outcome.out.matches("/MediaBox").count(), outcome.messages.as_str()), (3, ""));
}

#[test]
fn an_accent_that_is_saved_apart_and_a_foreign_heading_change_nothing() {
    let mazes = |list: &str| {
        let shell = Shell::new();
        shell.put("class.csv", list);
        shell.run("generate --names class.csv --seed a --format json").out
    };
    let clean = mazes("Zoë\n");
    assert!(!clean.is_empty() && clean == mazes("sep=;\nPrénom\nZoe\u{308}\n"));
}
