//! `morphst bench`.

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args) -> morphst::Result<()> {
    Err(morphst::Error::usage("this command is not built yet", ""))
}
