//! Taking the terminal over (raw mode and the alternate screen), writing frames to it, and always
//! giving it back as it was, even after a panic.

use std::io::{self, IsTerminal, Write};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{DisableFocusChange, EnableFocusChange},
    execute, queue,
    style::{Print, ResetColor, SetForegroundColor},
    terminal::{
        self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
        LeaveAlternateScreen,
    },
};

use super::{tiles::Line, view::Canvas};

/// The game's hold on the terminal. Dropping it restores the terminal.
pub struct Tty {
    /// The columns and rows at the last frame. When they change, everything is drawn again.
    size: (u16, u16),
    /// The lines that are on screen, so that only changed ones need to be written.
    shown: Vec<Line>,
    is_taken: bool,
}

/// Returns the stream to draw on: standard output, or standard error if the output is redirected.
fn output() -> Box<dyn Write> {
    if io::stdout().is_terminal() { Box::new(io::stdout()) } else { Box::new(io::stderr()) }
}

fn restore() {
    _ = execute!(
        output(),
        ResetColor,
        Show,
        EnableLineWrap,
        DisableFocusChange,
        LeaveAlternateScreen
    );
    if !is_in_background() {
        _ = terminal::disable_raw_mode();
    }
}

/// Whether another job, such as the shell, has the terminal. Changing its modes then would make the
/// system stop this program.
pub fn is_in_background() -> bool {
    #[cfg(unix)]
    return [rustix::termios::tcgetpgrp(io::stdout()), rustix::termios::tcgetpgrp(io::stderr())]
        .into_iter()
        .any(|group| group.is_ok_and(|group| group != rustix::process::getpgrp()));
    #[cfg(not(unix))]
    false
}

impl Tty {
    pub fn take_over() -> io::Result<Self> {
        let mut tty = Self { size: (0, 0), shown: Vec::new(), is_taken: false };
        // A panic restores the terminal before its message is printed, or the message would vanish
        // with the game's screen.
        let usual_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            usual_hook(panic);
        }));
        tty.take_again()?;
        Ok(tty)
    }

    pub fn give_back(&mut self) {
        if std::mem::take(&mut self.is_taken) {
            restore();
        }
    }

    /// Sets the terminal up, whatever state it is in, and draws everything at the next frame.
    pub fn take_again(&mut self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is still on.
        _ = terminal::disable_raw_mode();
        terminal::enable_raw_mode()?;
        (self.size, self.is_taken) = ((0, 0), true);
        execute!(output(), EnterAlternateScreen, DisableLineWrap, EnableFocusChange, Hide)
    }

    /// Whether the game is drawn on standard output, so that anything printed there would be lost.
    pub fn covers_stdout(&self) -> bool {
        io::stdout().is_terminal()
    }

    /// Writes only the lines that have changed, all at once, so that nothing flickers.
    pub fn show(&mut self, canvas: &Canvas) -> io::Result<()> {
        if !self.is_taken {
            return Ok(());
        }
        let mut bytes = Vec::new();
        if std::mem::replace(&mut self.size, canvas.size) != canvas.size {
            self.shown.clear();
            queue!(bytes, Clear(ClearType::All))?;
        }
        for (row, line) in (0..)
            .zip(&canvas.lines)
            .filter(|&(row, line)| self.shown.get(usize::from(row)) != Some(line))
        {
            queue!(bytes, MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            for (text, colour) in line {
                queue!(bytes, SetForegroundColor(*colour), Print(text))?;
            }
        }
        self.shown.clone_from(&canvas.lines);
        let mut output = output();
        output.write_all(&bytes)?;
        output.flush()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.give_back();
        }
    }
}
