//! A small lattice in each text format.

use morphst::lattice::{Format, Options, SymbolTable};

pub const PLF: &str =
    "((('kaixo', -0.5, 1), ('it\\'s', -2, 2),), (('*EPS*', -1, 1), (\"mundua\", -0.25, 1),),)\n";
pub const SLF: &str = "VERSION=1.0\nUTTERANCE=\"a b\"\nbase=10 lmscale=10 wdpenalty=-5 prscale=20\nN=4 L=4
I=0 t=0 W=!NULL\nI=1 t=0.5 W=\\303\\261u(2)\nI=2 t=0.5 W=\\'em\nI=3 t=0.75 W=!NULL
J=0 S=0 E=1 a=-30 l=-1 r=-0.25\nJ=1 S=0 E=2 a=-20 l=-3\nJ=2 S=1 E=3 a=-10\nJ=3 S=2 E=3 a=-10 # a comment\n";
pub const KALDI: &str =
    "one \n0\t1\t1\t2,30,5_5_6\n0\t1\t2\t4,20,7_7_7\n1\t2\t3\t0,0,\n2\t0.5,10,8_8\n\ntwo \n\n";
pub const KALDI_FRAMES: &str = "one\n0 1 5 1 2,10\n1 2 5 0 0,20\n2 3 0 0\n3 4 6 2\n4 5 6 0 1,0\n5\n";
pub const SAUSAGES: &str = "one [ 0 1 ] [ 1 0.75 2 0.25 ] \n\ntwo [ 0 0.9 1 0.1 ]\n";
pub const CONFNET: &str = "kaixo|ITJ 0.5 *EPS* 0.25\nmundua 1.0 munduak 0.0\n\n\nagur 1\n";
pub const NBEST: &str = "7 ||| a c ||| LM0= -9 ||| -3\n7 ||| a b ||| -1\n7 ||| a ||| -2\n8 |||  ||| 0\n";
pub const FST: &str = "5 1 x kaixo 0.5\n5 1 y mundua\n1 2 z <eps> 1\n2 0.25\n";

pub fn with_words() -> Options {
    let words = SymbolTable::read("<eps> 0\r\nkaixo 1\r\n\r\nmundua\t2\r\n<SIL> 3\r\n".as_bytes()).unwrap();
    Options { words: Some(words.into()), ..Options::default() }
}

pub fn text_samples() -> [(&'static str, Format); 8] {
    use Format::{Confnet, Fst, Kaldi, Nbest, Plf, Slf};
    [
        (PLF, Plf),
        (SLF, Slf),
        (KALDI, Kaldi),
        (KALDI_FRAMES, Kaldi),
        (SAUSAGES, Confnet),
        (CONFNET, Confnet),
        (NBEST, Nbest),
        (FST, Fst),
    ]
}
