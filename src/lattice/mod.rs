//! Word lattices: acyclic graphs of a recogniser's hypotheses. Text is a chain.
