//! The flags that say what to write and where, and the writing itself.

use std::{
    fmt::Display,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use super::{Failure, console, input::is_dash, interrupt, settings::one_of};
use crate::{
    formats::{
        self, Batch, CellSize, ExportError, ExportFailure, ExportOptions, Format, Language, Paper,
        PerPage, Site, WallWidth,
    },
    maze::Progress,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputFlags {
    /// Write here, and not to standard output; the extension implies the format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write [default: text]
    #[arg(long, ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    format: Option<Format>,
    /// Show a shortest route; in a PDF, add answer pages
    #[arg(long)]
    solution: bool,
    /// Mazes on each page of a PDF [default: 1]
    #[arg(long, value_name = "N", value_parser = one_of(PerPage::ALL, PerPage::name))]
    per_page: Option<PerPage>,
    /// A PDF's paper [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(Paper::ALL, Paper::name))]
    paper: Option<Paper>,
    /// Turn a PDF's pages on their side
    #[arg(long)]
    landscape: bool,
    /// A copy of the browser game; each maze in a PDF gets a link and a QR code to it, and --format link leads there
    #[arg(long, value_name = "URL")]
    site: Option<Site>,
    /// The language of the words on a page or under a picture [default: en]
    #[arg(long, ignore_case = true, value_parser = one_of(Language::ALL, Language::name))]
    language: Option<Language>,
    /// A PDF's heading, an SVG's name, or a pack's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Pixels from one cell to the next in an SVG or PNG, from 2 to 200 [default: 24]
    #[arg(long, value_name = "N")]
    cell_size: Option<CellSize>,
    /// Across a thin wall: pixels in an SVG or PNG [default: 2], or points in a PDF
    #[arg(long, value_name = "N")]
    wall_width: Option<WallWidth>,
}

/// Output flags that have been checked.
pub(super) struct Output {
    file: Option<PathBuf>,
    pub options: ExportOptions,
}

impl OutputFlags {
    /// Checks the flags and fills in their defaults.
    pub fn checked(&self) -> Result<Output, Failure> {
        let file = self.output.clone().filter(|path| !is_dash(path));
        let format = match self.format {
            Some(format) => format,
            None => file.as_deref().map_or(Ok(Format::Text), implied_format)?,
        };
        if file.is_none()
            && matches!(format, Format::Png | Format::Pdf)
            && io::stdout().is_terminal()
        {
            let message = format!("a terminal cannot show --format {format}: give -o FILE");
            return Err(Failure::Message(message));
        }
        self.warn_of_unused_flags(format);
        let usual = ExportOptions::default();
        let options = ExportOptions {
            format,
            solution: self.solution,
            per_page: self.per_page.unwrap_or(usual.per_page),
            paper: self.paper.unwrap_or(usual.paper),
            title: self.title.clone().unwrap_or(usual.title),
            cell_size: self.cell_size.unwrap_or(usual.cell_size),

            wall_width: self.wall_width,
            landscape: self.landscape,
            site: self.site.clone(),
            language: self.language.unwrap_or(usual.language),
            is_book: false,
        };
        Ok(Output { file, options })
    }

    fn warn_of_unused_flags(&self, format: Format) {
        let is_pdf = format == Format::Pdf;
        // Each flag's name, whether it was given, and whether it applies to this format.
        let flags = [
            (
                "--solution",
                self.solution,
                !matches!(format, Format::Code | Format::Link | Format::Csv),
            ),
            ("--per-page", self.per_page.is_some(), is_pdf),
            ("--paper", self.paper.is_some(), is_pdf),
            (
                "--title",
                self.title.is_some(),
                is_pdf || matches!(format, Format::Svg | Format::Code | Format::Link),
            ),
            ("--cell-size", self.cell_size.is_some(), format.is_picture()),
            ("--wall-width", self.wall_width.is_some(), is_pdf || format.is_picture()),
            ("--landscape", self.landscape, is_pdf),
            ("--site", self.site.is_some(), is_pdf || format == Format::Link),
            ("--language", self.language.is_some(), is_pdf || format.is_picture()),
        ];
        for (flag, ..) in flags.into_iter().filter(|&(_, is_set, applies)| is_set && !applies) {
            console::say("warning", format_args!("{flag} has no effect on --format {format}"));
        }
    }
}

fn implied_format(file: &Path) -> Result<Format, Failure> {
    let Some(extension) = file.extension() else { return Ok(Format::Text) };
    let implied =
        Format::ALL.iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
    implied.copied().ok_or_else(|| {
        Failure::new(format_args!(
            "-o {} implies no format: end it in .txt, .csv, .json, .svg, .png or .pdf, or give --format",
            file.display()
        ))
    })
}

impl Output {
    /// An output that shows the route, in the format that the file's name implies.
    pub fn solved(file: &Path) -> Result<Self, Failure> {
        if file == Path::new("-") {
            return Err(Failure::new(
                "-o needs a file here, since the report takes standard output: use convert --solution",
            ));
        }
        let options = ExportOptions {
            format: implied_format(file)?,
            solution: true,
            ..ExportOptions::default()
        };
        Ok(Self { file: Some(file.into()), options })
    }

    pub fn write(&self, mazes: &Batch) -> Result<(), Failure> {
        let export = |progress: &Progress| match &self.file {
            Some(file) => interrupt::tidily(file, progress, || {
                let done = formats::export(mazes, &self.options, file, progress);
                done.map(|done| done.warnings).map_err(failure_of_files)
            }),
            None => {
                formats::export_to_stream(mazes, &self.options, &mut io::stdout().lock(), progress)
                    .map_err(|error| failure_of("standard output", error))
            }
        };
        // A bar would be drawn across a maze that is going to the same terminal.
        let outcome = if self.file.is_none() && io::stdout().is_terminal() {
            export(&Progress::default())
        } else {
            console::with_progress_bar(export)
        };
        for warning in outcome?.iter() {
            console::say("warning", warning);
        }
        Ok(())
    }
}

fn failure_of(target: impl Display, error: ExportError) -> Failure {
    match error {
        ExportError::Io(error) => Failure::of_write(target, &error),
        other => Failure::new(other),
    }
}

fn failure_of_files(failure: ExportFailure) -> Failure {
    if let Some(names) = failure.written_names() {
        console::say("note", format_args!("these files were written: {names}"));
    }
    failure_of(failure.file.display(), failure.error)
}
