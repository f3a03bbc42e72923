//! Whether words that share a code differ in meaning: the analysis of Khan and Xu (2020).
//!
//! Word vectors are projected on a plane. The groups of a code are compared with random groups of
//! the same sizes, and with as many k-means clusters.

mod geometry;
mod plot;

use std::collections::BTreeMap;

use fastrand::Rng;

use self::geometry::{Point, area, hull};
use super::{Code, Vectors};
use crate::{Error, Result};

/// Density is taken over this many groups at a time, as in the paper.
const GROUPS_DRAWN: usize = 5;
/// One draw of a few groups says little, so density is averaged over many.
const DRAWS: usize = 200;
const PLACES: usize = 200;

/// What makes a word an outlier, which no hull includes.
#[derive(Clone, Copy, Debug)]
pub struct Smoothing {
    /// An outlier has fewer than this many other words within the radius.
    pub neighbours: usize,
    /// As a share of the words' mean distance from their centre.
    pub radius: f32,
}

/// One way to group the words, and how widely its groups are spread.
#[derive(Clone, Debug)]
pub struct Grouping {
    /// The code's name, `random` or `k-means`.
    pub name: String,
    /// The area of each group's smoothed hull as a share of all the words', for groups of three or more.
    pub areas: Vec<f32>,
    /// The concentration factor. It is lower where groups are spread wider.
    pub concentration: f32,
    /// The distance from a place in the hull to the first, second and third nearest word of five random groups.
    pub mean_distances: [f32; 3],
    /// The same, from the farthest place.
    pub max_distances: [f32; 3],
    /// Each group's code and words, in random order.
    groups: Vec<(String, Vec<usize>)>,
}

impl Grouping {
    /// The number of groups.
    pub fn groups(&self) -> usize {
        self.groups.len()
    }
}

/// The analysis of one code.
pub struct Diversity {
    /// The code's groups, random ones and k-means clusters.
    pub groupings: Vec<Grouping>,
    points: Vec<Point>,
    inliers: Vec<bool>,
    hull: Vec<Point>,
}

impl Diversity {
    /// Analyses the words that have both a vector and a code.
    pub fn new(
        vectors: &Vectors,
        code: &Code,
        name: &str,
        smoothing: Smoothing,
        seed: u64,
    ) -> Result<Diversity> {
        let coded = vectors.words().enumerate().filter_map(|(at, word)| Some((at, code.apply(word)?)));
        let (words, codes): (Vec<usize>, Vec<String>) = coded.unzip();
        let groups = codes.iter().collect::<std::collections::BTreeSet<_>>().len();
        if groups < 3 || groups == words.len() {
            let cause = format!("{} words have a {name} code, and they make {groups} groups", words.len());
            return Err(Error::input(cause, "give more words, or a code that suits their script"));
        }
        let vectors = vectors.select(&words);
        let points = vectors.plane();
        let scale = points.iter().map(|&point| geometry::distance(point, [0.0; 2])).sum::<f32>()
            / points.len() as f32;
        let inliers = geometry::inliers(&points, smoothing.neighbours, smoothing.radius * scale);
        let mut diversity = Diversity { groupings: Vec::new(), points, inliers, hull: Vec::new() };
        diversity.hull = diversity.hull_of(0..words.len());
        if area(&diversity.hull) <= 0.0 {
            let remedy = "give more words, a larger --radius or fewer --neighbours";
            return Err(Error::input("the words that are not outliers cover no area", remedy));
        }

        let mut rng = Rng::with_seed(seed);
        let mut shuffled = codes.clone();
        rng.shuffle(&mut shuffled);
        let clusters = vectors.k_means(groups, seed).iter().map(usize::to_string).collect();
        for (name, codes) in [(name, codes), ("random", shuffled), ("k-means", clusters)] {
            let grouping = diversity.measure(name, codes, &mut rng.clone());
            diversity.groupings.push(grouping);
        }
        Ok(diversity)
    }

    /// The number of words analysed.
    pub fn words(&self) -> usize {
        self.points.len()
    }

    fn hull_of(&self, words: impl Iterator<Item = usize>) -> Vec<Point> {
        hull(words.filter(|&word| self.inliers[word]).map(|word| self.points[word]).collect())
    }

    fn share(&self, hull: &[Point]) -> f32 {
        area(hull) / area(&self.hull)
    }

    fn measure(&self, name: &str, codes: Vec<String>, rng: &mut Rng) -> Grouping {
        let mut groups = BTreeMap::<String, Vec<usize>>::new();
        codes.into_iter().enumerate().for_each(|(word, code)| groups.entry(code).or_default().push(word));
        let mut groups = Vec::from_iter(groups);
        rng.shuffle(&mut groups);
        let points: Vec<Vec<Point>> =
            groups.iter().map(|(_, words)| words.iter().map(|&word| self.points[word]).collect()).collect();
        let large = groups.iter().filter(|(_, words)| words.len() >= 3);
        let mut areas: Vec<f32> =
            large.map(|(_, words)| self.share(&self.hull_of(words.iter().copied()))).collect();
        areas.sort_by(f32::total_cmp);

        let (mut mean_distances, mut max_distances) = ([0.0; 3], [0.0; 3]);
        for _ in 0..DRAWS {
            let drawn: Vec<Point> =
                rng.choose_multiple(&points, GROUPS_DRAWN).into_iter().flatten().copied().collect();
            let place = |_| geometry::nearest(geometry::sample(&self.hull, rng), &drawn);
            let distances: Vec<[f32; 3]> = (0..PLACES).map(place).collect();
            for rank in 0..3 {
                let of_rank = || distances.iter().map(|distances| distances[rank]);
                mean_distances[rank] += of_rank().sum::<f32>() / (PLACES * DRAWS) as f32;
                max_distances[rank] += of_rank().fold(0.0, f32::max) / DRAWS as f32;
            }
        }
        let concentration = geometry::concentration(&points);
        Grouping { name: name.into(), areas, concentration, mean_distances, max_distances, groups }
    }
}
