//! Quality floors and real files. They need the benchmarks' data, in the folder that `MORPHST_DATA` names.

mod common;

mod data {
    mod acoustic;
    mod align;
    mod audio;
    mod concept;
    mod lattice;
    mod lm;
    mod morph;
    mod pronounce;
    mod quality;
    mod spaces;
    mod speech_inputs;
}
