"""`python -m morphst`: train on the built-in weather corpus, and show what the model does."""

import argparse

import morphst

SENTENCE = "Igandean hodeiak Gipuzkoarantz mugituko dira."
# A recogniser that has heard gero (later) a little better than bero (heat).
ARCS = [
    (0, 1, "bihar", 0.0, 0.0),
    (1, 2, "bilbon", 0.0, 0.0),
    (2, 3, "gero", 0.51, 0.0),
    (2, 3, "bero", 0.92, 0.0),
    (3, 4, "egingo", 0.0, 0.0),
    (4, 5, "du", 0.0, 0.0),
]


def main() -> None:
    argparse.ArgumentParser(prog="python -m morphst", description=__doc__).parse_args()
    print("Training on Basque-Spanish weather forecasts.")
    print("They are synthetic, and no native speaker has checked them.", flush=True)
    train, dev, _ = morphst.weather()
    translator = morphst.Translator.train(train, dev)
    print(f"\nA translation:\n  {SENTENCE}\n  {translator.translate(SENTENCE)}")

    lattice = morphst.Lattice(ARCS)
    heard, best = " ".join(lattice.best_words()), translator.decode(lattice)[0]
    print("\nA lattice in which gero (later, 60%) beats bero (heat, 40%):")
    print(f"  best acoustic path   {heard}  ->  {translator.translate(heard)}")
    print(f"  integrated           {best.transcript}  ->  {best.text}")


if __name__ == "__main__":
    main()
