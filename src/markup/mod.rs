//! Any decoder, made to keep pairs of tags such as `<b>` and `</b>` around their words.
//!
//! A model would read a tag as a number, and move it. So a line is translated without its pairs, and the
//! alignment says where they go back.

mod lift;
mod place;

use self::lift::Lifted;
use crate::Result;
use crate::decoder::{Decoder, Request, Translation};
use crate::lattice::Lattice;

const CLOSING: &str = "</";

pub(crate) struct Markup(pub Box<dyn Decoder>);

/// The line of a chain that has pairs of tags, without them.
fn lift(lattice: &Lattice) -> Result<Option<Lifted>> {
    if !lattice.may_have(CLOSING) || !lattice.is_chain() || lattice.time(lattice.start()).is_some() {
        return Ok(None);
    }
    let lifted = Lifted::new(&lattice.best_words().join(" "))?;
    Ok(Some(lifted).filter(|lifted| !lifted.pairs.is_empty()))
}

/// A network aligns only when asked for details.
fn detailed(request: Request) -> Request {
    Request { details: true, ..request }
}

fn restored(lifted: &Lifted, mut translations: Vec<Translation>) -> Vec<Translation> {
    translations.iter_mut().for_each(|translation| lifted.restore(translation));
    translations
}

impl Decoder for Markup {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        let Some(lifted) = lift(lattice)? else { return self.0.decode(lattice, request) };
        Ok(restored(&lifted, self.0.decode(&Lattice::from_text(&lifted.text), detailed(request))?))
    }

    fn decode_all(&mut self, lattices: &[&Lattice], request: Request) -> Vec<Result<Vec<Translation>>> {
        if !lattices.iter().any(|lattice| lattice.may_have(CLOSING)) {
            return self.0.decode_all(lattices, request);
        }
        let lifted = Vec::from_iter(lattices.iter().map(|lattice| lift(lattice)));
        let plain = lattices.iter().zip(&lifted).filter(|(_, lifted)| matches!(lifted, Ok(None)));
        let plain = Vec::from_iter(plain.map(|(&lattice, _)| lattice));
        let bare = Vec::from_iter(lifted.iter().flatten().flatten().map(|it| Lattice::from_text(&it.text)));
        let mut plain = self.0.decode_all(&plain, request).into_iter();
        let mut bare = self.0.decode_all(&Vec::from_iter(&bare), detailed(request)).into_iter();
        let result = |lifted| match lifted {
            Ok(None) => plain.next(),
            Ok(Some(lifted)) => bare.next().map(|result| Ok(restored(&lifted, result?))),
            Err(error) => Some(Err(error)),
        };
        lifted.into_iter().filter_map(result).collect()
    }
}
