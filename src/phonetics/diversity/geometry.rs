//! The three measures of how widely groups of points are spread over a plane.

use fastrand::Rng;
use rayon::prelude::*;

pub(super) type Point = [f32; 2];

pub(super) fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn mean(points: &[Point]) -> Point {
    [0, 1].map(|axis| {
        (points.iter().map(|point| f64::from(point[axis])).sum::<f64>() / points.len() as f64) as f32
    })
}

/// Twice the area of a triangle, positive if it turns left.
fn turn(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// Whether each point has at least `neighbours` others within `radius`.
pub(super) fn inliers(points: &[Point], neighbours: usize, radius: f32) -> Vec<bool> {
    let is_inlier = |&point: &Point| {
        points.iter().filter(|&&other| distance(point, other) <= radius).nth(neighbours).is_some()
    };
    points.par_iter().map(is_inlier).collect()
}

/// The corners of the convex hull, anticlockwise, by Andrew's monotone chain.
pub(super) fn hull(mut points: Vec<Point>) -> Vec<Point> {
    points.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    points.dedup();
    if points.len() < 3 {
        return points;
    }
    let chain = |points: &mut dyn Iterator<Item = &Point>| {
        let mut chain: Vec<Point> = Vec::new();
        for &point in points {
            while matches!(chain[..], [.., a, b] if turn(a, b, point) <= 0.0) {
                chain.pop();
            }
            chain.push(point);
        }
        chain.pop();
        chain
    };
    [chain(&mut points.iter()), chain(&mut points.iter().rev())].concat()
}

pub(super) fn area(hull: &[Point]) -> f32 {
    hull.array_windows().fold(0.0, |area, &[a, b]| area + turn(hull[0], a, b) / 2.0)
}

/// The summed distances of the groups' centres from their mean, over those of the points from their centres.
pub(super) fn concentration(groups: &[Vec<Point>]) -> f32 {
    let spread = |points: &[Point]| {
        let centre = mean(points);
        points.iter().map(|&point| distance(point, centre)).sum::<f32>()
    };
    let centres: Vec<Point> = groups.iter().map(|group| mean(group)).collect();
    spread(&centres) / groups.iter().map(|group| spread(group)).sum::<f32>()
}

/// A mix of the corners in uniformly random proportions.
pub(super) fn sample(hull: &[Point], rng: &mut Rng) -> Point {
    let weights: Vec<f32> = hull.iter().map(|_| 1.0 - rng.f32()).collect();
    let total: f32 = weights.iter().sum();
    [0, 1].map(|axis| hull.iter().zip(&weights).map(|(corner, weight)| corner[axis] * weight / total).sum())
}

/// The distances from `place` to its three nearest points.
pub(super) fn nearest(place: Point, points: &[Point]) -> [f32; 3] {
    points
        .iter()
        .map(|&point| distance(place, point))
        .fold([f32::INFINITY; 3], |[a, b, c], new| [a.min(new), b.min(a.max(new)), c.min(b.max(new))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn smoothing_leaves_the_hull_of_the_crowd() {
        let points = [[0.0, 0.0], [2.0, 0.0], [1.0, 0.5], [1.0, 0.0], [2.0, 1.0], [0.0, 1.0], [9.0, 9.0]];
        assert_eq!(inliers(&points, 2, 1.2), [true, true, true, true, true, true, false]);
        let corners = hull(points[..6].to_vec());
        assert_eq!(corners, [[0.0, 0.0], [2.0, 0.0], [2.0, 1.0], [0.0, 1.0]]);
        assert_eq!(area(&corners), 2.0);
    }

    #[test]
    fn concentration_and_distances_are_those_worked_by_hand() {
        // The centres are 3 from their mean, and the points 1 from their centres.
        let groups = [vec![[0.0, 1.0], [0.0, -1.0]], vec![[6.0, 1.0], [6.0, -1.0]]];
        assert_eq!(concentration(&groups), 6.0 / 4.0);
        assert_eq!(nearest([0.0, 0.0], &[[0.0, 7.0], [3.0, 4.0], [0.0, 9.0], [1.0, 0.0]]), [1.0, 5.0, 7.0]);
    }
}
