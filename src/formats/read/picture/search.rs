//! Searching a picture for its maze, with the strictest reader that finds one.

use std::ops::Range;

use super::{
    exact::{self, Reading},
    faint_lines, grid,
    ink::{Light, Scan},
    margin,
    outline::Outline,
    page::Page,
    region::Region,
    source::Picture,
    trace,
    tracing::Traced,
};
use crate::{
    formats::read::{
        Doubt, Import, ReadError, ReadOptions,
        parsed::{Marks, ParsedMaze},
    },
    maze::{Point, Position, Size},
};

/// Something else in the picture is a second maze only if it has this share of the first's span.
const SMALLEST_RIVAL: f32 = 0.4;
/// The least floor of a traced maze that is not just a drawing, in square corridor widths.
const SMALLEST_TRACING: f32 = 12.0;

/// A picture that is being searched, and what the user has said about it.
struct Search<'a> {
    scan: &'a Scan,
    options: &'a ReadOptions,
    /// The ends that were given in pixels, in those of the scan.
    points: &'a [Point],
}

impl Picture<'_> {
    /// Reads the maze's walls, and the evidence of its ends.
    pub fn read(&self, options: &ReadOptions) -> Result<ParsedMaze, ReadError> {
        let Size { width, height } = self.size()?;
        let pixels = [options.from_pixel, options.to_pixel].into_iter().flatten();
        if let Some(at) = pixels.clone().find(|at| at.x >= width || at.y >= height) {
            return Err(ReadError::OffPicture { at, width, height });
        }
        let (likely, is_coarse) = match exact::read(self)? {
            Reading::Sure(parsed) => return Ok(parsed),
            Reading::Likely(parsed) => (Some(parsed), false),
            Reading::Roomy(parsed) => (Some(parsed), true),
            Reading::None => (None, false),
        };
        let Some(mut scan) = Scan::of(self)? else { return likely.ok_or(ReadError::NoGrid) };
        let points: Vec<_> = pixels.map(|at| scan.point_at([at.x, at.y])).collect();
        let search = Search { scan: &scan, options, points: &points };
        let mut parsed = search.find(likely, is_coarse)?;

        // Faint lines across the route are walls if there is a way round them. Otherwise only the user can
        // say that they are not. Pale walls may also be why the given ends were not joined.
        let answer = search.answer(&parsed);
        let crosses_lines =
            answer.as_ref().is_some_and(|import| faint_lines::are_crossed(import, &scan));
        if crosses_lines || (answer.is_none() && points.len() == 2) {
            scan.takes_faint_lines = true;
            let strict = Search { scan: &scan, options, points: &points };
            let is_clear = |parsed: &ParsedMaze| {
                strict
                    .answer(parsed)
                    .is_some_and(|import| !faint_lines::are_crossed(&import, &scan))
            };
            match strict.find(None, false) {
                Ok(stricter) if is_clear(&stricter) => return Ok(stricter),
                _ if crosses_lines => parsed.doubt = Some(Doubt::FaintLines),
                _ => {}
            }
        }
        Ok(parsed)
    }
}

impl Search<'_> {
    /// Finds the maze on a grid, or else traces it. `likely` is what the exact reader was not sure of,
    /// and `is_coarse` says that its tiles may be only the pixels of a scan.
    fn find(&self, likely: Option<ParsedMaze>, is_coarse: bool) -> Result<ParsedMaze, ReadError> {
        let (scan, options) = (self.scan, self.options);

        // `doubtful` is the first maze on a grid that may have the page round it read as floor.
        let (mut pages, mut doubtful) = (Vec::new(), None);
        for light in Light::ALL {
            let page = Page::of(scan, light, self.points);
            for outline in &page.outlines {
                let Some(parsed) = self.on_grid(outline, &page) else { continue };
                let has_other =
                    doubtful.is_some() || likely.as_ref().is_some_and(margin::may_be_in);
                if margin::may_be_in(&parsed) {
                    doubtful = doubtful.or(Some(parsed));
                } else if !has_other || margin::is_maze_alone(&parsed) {
                    return self.finish(with_floor_under(parsed, options), outline, &page);
                }
            }
            if scan.suits(light) {
                pages.push(page);
            }
        }
        // Ends that were given as cells count those of the grid, and would mean nothing in a tracing.
        let counts_no_cells = options.from.or(options.to).is_none();
        // An exact reading is preferred, unless it has marks that only the search made sense of.
        let is_plain = !is_coarse && likely.as_ref().is_some_and(|parsed| parsed.doubt.is_none());
        match if is_plain { likely } else { doubtful.or(likely) } {
            // A frame or a scan's specks may be all that lay on the grid, so a tracing that gives an
            // answer is preferred.
            Some(parsed) if counts_no_cells && (is_coarse || margin::is_framed(&parsed)) => {
                let traced =
                    self.traced(&pages).ok().filter(|traced| self.answer(traced).is_some());
                Ok(traced.unwrap_or(parsed))
            }
            Some(parsed) => Ok(with_floor_under(parsed, options)),
            None => self.traced(&pages),
        }
    }

    /// The square maze within an outline. Coloured lines are walls if they lie on the grid as walls
    /// do, and otherwise a route.
    fn on_grid(&self, outline: &Outline, page: &Page) -> Option<ParsedMaze> {
        let region = Region::within(outline, page);
        let mut parsed = grid::read(&region).or_else(|| grid::read(&region.without_route()?))?;
        parsed.evidence.is_own = region.is_own;
        Some(self.scan.in_picture(parsed))
    }

    /// The tracing of what is within an outline. Coloured lines are walls unless that shuts the way.
    fn trace(&self, outline: &Outline, page: &Page) -> Option<Traced> {
        let trace = |region: &Region| {
            let mut traced = trace::read(region, page, self.points)?;
            traced.parsed.evidence.is_own = region.is_own;
            Some(Traced { parsed: self.scan.in_picture(traced.parsed), ..traced })
        };
        let region = Region::within(outline, page);
        match trace(&region) {
            Some(traced) if !region.may_have_route() || self.answer(&traced.parsed).is_some() => {
                Some(traced)
            }
            shut => region.without_route().as_ref().and_then(trace).or(shut),
        }
    }

    /// Traces everything that may be the maze, and takes what has the most corridors. A frame round
    /// a maze is passed over, since a route could go round the maze inside it.
    fn traced(&self, pages: &[Page]) -> Result<ParsedMaze, ReadError> {
        let things =
            pages.iter().flat_map(|page| page.outlines.iter().map(move |outline| (outline, page)));
        let all: Vec<_> = things
            .filter_map(|(outline, page)| Some((self.trace(outline, page)?, outline, page)))
            .collect();
        let has_maze_inside = |outer: &Outline| {
            all.iter().any(|(traced, inner, _)| {
                !traced.may_be_frame
                    && traced.size >= SMALLEST_TRACING
                    && inner.span() < outer.span()
                    && outer.contains(inner.middle())
            })
        };
        let mazes = all
            .iter()
            .filter(|(traced, outline, _)| !(traced.may_be_frame && has_maze_inside(outline)));
        // The usual way of finding ink comes first, so a later tracing must be clearly larger. Or it must
        // be the whole of a maze, of which the earlier was a part with many gaps.
        let is_better = |next: &Traced, best: &Traced| {
            let [next_gaps, best_gaps] = [next, best].map(|traced| traced.parsed.gaps.len().max(2));
            next.size > 1.5 * best.size || (next.size > best.size && next_gaps < best_gaps)
        };
        let best = mazes.reduce(|best, next| if is_better(&next.0, &best.0) { next } else { best });
        let (traced, outline, page) = best.ok_or(ReadError::NoGrid)?;
        self.finish(traced.parsed.clone(), outline, page)
    }

    /// Looks round the maze that was found for anything that puts it in doubt.
    fn finish(
        &self,
        mut parsed: ParsedMaze,
        outline: &Outline,
        page: &Page,
    ) -> Result<ParsedMaze, ReadError> {
        if parsed.evidence.is_own && has_rule_under(outline, page) {
            return Err(ReadError::PicturedExtras);
        }
        let is_rival = |other: &Outline| {
            other.span() >= SMALLEST_RIVAL * outline.span()
                && !other.contains(outline.middle())
                && !outline.contains(other.middle())
                && (self.on_grid(other, page).is_some()
                    || self
                        .trace(other, page)
                        .is_some_and(|traced| traced.size >= SMALLEST_TRACING))
        };
        if self.points.len() < 2 && page.outlines.iter().any(is_rival) {
            parsed.doubt = Some(Doubt::SeveralMazes);
        }
        Ok(parsed)
    }

    /// The maze that a reading gives, unless it leaves a doubt.
    fn answer(&self, parsed: &ParsedMaze) -> Option<Import> {
        let options = ReadOptions { guesses_ends: false, ..self.options.clone() };
        parsed.clone().into_import(&options).ok()
    }
}

/// Swaps wall and floor in a maze of tiles if no outer wall says which is which, and both ends were
/// given on what was taken for wall.
fn with_floor_under(parsed: ParsedMaze, options: &ReadOptions) -> ParsedMaze {
    let (layout, grid) = (&parsed.layout, parsed.layout.grid());
    let is_on_wall = |pixel: Option<Position>| {
        let at = pixel.zip(parsed.placement).map(|(pixel, placement)| placement.point_at(pixel));
        at.and_then(|at| grid.cell_at(at)).is_some_and(|cell| layout.is_solid(cell))
    };
    let is_open_to_doubt = parsed.style.has_tiles() && parsed.gaps.len() > 2;
    if !(is_open_to_doubt && is_on_wall(options.from_pixel) && is_on_wall(options.to_pixel)) {
        return parsed;
    }
    let swapped = ParsedMaze::of_tiles(grid, |cell| !layout.is_solid(cell), Marks::default());
    ParsedMaze { placement: parsed.placement, ..swapped }
}

/// Whether a line runs under the whole maze. Scurry draws one between a maze with pieces and the
/// rules of those pieces.
fn has_rule_under(outline: &Outline, page: &Page) -> bool {
    /// The darkness of that line, which is grey. A frame is blacker.
    const GREY: Range<u8> = 40..200;
    let [first, last] = outline.bounds();
    let inset = 0.1 * (last.x - first.x);
    let columns = (first.x + inset) as usize..(last.x - inset) as usize;
    let below = page.darkness.rows().skip(last.y as usize).take((0.15 * outline.span()) as usize);
    let faintest = below.map(|row| row[columns.clone()].iter().copied().min().unwrap_or(0));
    let past_maze = faintest.skip_while(|&darkness| darkness >= GREY.start);
    past_maze.max().is_some_and(|darkness| GREY.contains(&darkness))
}
