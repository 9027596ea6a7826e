//! How WebKitGTK draws on a machine with no graphics card.

use std::env;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// Set to 1, it makes WebKitGTK paint without OpenGL. A value that the user has set is left alone.
const PLAIN_PAINTING: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";
/// Where the kernel's drivers, NVIDIA's own and WSL offer a graphics card. One without 3D, as some virtual machines have,
/// passes for a real one.
const CARDS: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/// With no card WebKitGTK emulates OpenGL, which slows the start and redraws the whole window for each change.
///
/// The program replaces itself, since setting a variable in a running one is `unsafe`. The view's own setting comes too
/// late: changed once the page is loading, it leaves the window blank now and then.
pub fn restart_if_opengl_would_be_emulated() {
    if env::var_os(PLAIN_PAINTING).is_some() || CARDS.iter().any(|card| Path::new(card).exists()) {
        return;
    }
    let Ok(program) = env::current_exe() else { return };
    let error = Command::new(program).args(env::args_os().skip(1)).env(PLAIN_PAINTING, "1").exec();
    eprintln!("Ninefold goes on with emulated OpenGL, since it cannot restart itself: {error}");
}
