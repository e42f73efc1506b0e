//! Reingold and Tilford's layout: subtrees as close as their contours allow, and a parent over the middle of its children.

use eframe::egui::Rangef;

const BETWEEN_SIBLINGS: f32 = 5.0;
const BETWEEN_FAMILIES: f32 = 16.0;

/// How far a subtree reaches to each side of its top node, level by level.
pub struct Contour(pub Vec<Rangef>);

impl Contour {
    /// That of a node of this `width` over `children`, and how far each child stands to its right.
    pub fn over(width: f32, children: Vec<Self>) -> (Self, Vec<f32>) {
        let mut levels: Vec<Rangef> = Vec::new();
        let mut places = Vec::new();
        for Self(child) in children {
            let gaps = [BETWEEN_SIBLINGS].into_iter().chain(std::iter::repeat(BETWEEN_FAMILIES));
            let needs = levels.iter().zip(&child).zip(gaps).map(|((taken, own), gap)| taken.max + gap - own.min);
            let place = needs.fold(0.0, f32::max);
            for (depth, own) in child.into_iter().enumerate() {
                match levels.get_mut(depth) {
                    Some(taken) => taken.max = own.max + place,
                    None => levels.push(shifted(own, place)),
                }
            }
            places.push(place);
        }
        let middle = places.last().map_or(0.0, |last| last / 2.0);
        let below = levels.into_iter().map(|level| shifted(level, -middle));
        let contour = [Rangef::point(0.0).expand(width / 2.0)].into_iter().chain(below).collect();
        (Self(contour), places.into_iter().map(|place| place - middle).collect())
    }
}

fn shifted(range: Rangef, by: f32) -> Rangef {
    Rangef::new(range.min + by, range.max + by)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn families_stand_further_apart_than_siblings_and_a_leaf_tucks_in() {
        let leaf = || Contour::over(10.0, Vec::new()).0;
        let family = || Contour::over(10.0, vec![leaf(), leaf(), leaf()]);
        assert_eq!(family().1, [-15.0, 0.0, 15.0]);
        assert_eq!(Contour::over(10.0, vec![family().0, family().0]).1, [-28.0, 28.0]);
        assert_eq!(Contour::over(10.0, vec![family().0, leaf()]).1, [-7.5, 7.5]);
    }
}
