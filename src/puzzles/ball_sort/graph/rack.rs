//! Tubes as 16-bit numbers.
//!
//! A ball only ever lands on its own colour or in an empty tube, so a tube is either of one colour,
//! or is a lower part of a starting tube with its top run grown or shrunk. That is few enough
//! contents to list once for a level, and then every question about a tube is one look-up.

use std::iter;
use std::ops::Index;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::set::Set;
use crate::puzzles::ball_sort::rules::level::{Level, MAX_TUBES};
use crate::search::Word;

/// The number of a tube's contents in its [`Rack`]. One more ball on the top run is the next number.
pub(crate) type Tube = u16;

pub(crate) const EMPTY: Tube = 0;

/// Every tube of a position. Places past the level's last tube stay [`EMPTY`].
pub(crate) type Tubes = [Tube; MAX_TUBES];

/// What a tube holds. A *run* is a stretch of one colour, and a *pure* tube holds just one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Contents {
    colour: u8,
    /// The balls in the top run.
    pub(crate) run: u8,
    /// The balls that would still fit.
    pub(crate) room: u8,
    /// The tube without its top run.
    pub(crate) below: Tube,
    pub(crate) role: Role,
}

/// What a search has decided about a pure tube; see [`homes`](super::homes).
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// There is nothing to decide: it is empty or mixed, or its colour fills several tubes.
    #[default]
    None,
    Undecided,
    Shelter,
    Home,
}

/// The roles of pure tubes, in the order of their numbers.
const ROLES: [Role; 3] = [Role::Undecided, Role::Shelter, Role::Home];

/// What a tube holds below its top.
#[derive(Clone, Copy, Default)]
pub(crate) struct Depths {
    /// The colour of the bottom run.
    pub(crate) bottom: u8,
    /// The balls in the bottom run, unless it is a shelter.
    pub(crate) may_stay: u8,
    /// The colours of the other runs that have room on them once they show.
    pub(crate) perches: Set,
}

impl Contents {
    /// The colour of the top run.
    pub(crate) fn colour(self) -> usize {
        self.colour.into()
    }

    pub(crate) fn is_mixed(self) -> bool {
        self.below != EMPTY
    }
}

/// A level's tubes, with all the contents that they can come to have.
#[derive(Clone)]
pub(crate) struct Rack {
    contents: Vec<Contents>,
    depths: Vec<Depths>,
    pub(crate) start: Tubes,
    pub(crate) len: usize,
    pub(crate) capacity: u8,
    /// For each colour, the tubes that it ends up in.
    pub(crate) homes: Vec<usize>,
    /// The colours that end up in several tubes.
    pub(crate) split: Set,
    /// Whether the colours need more tubes than there are. If not, every colour fits in a [`Set`].
    pub(crate) overfull: bool,
}

impl Rack {
    pub(crate) fn new(level: &Level) -> Self {
        let mut balls = vec![0_usize; level.colours.len()];
        level.tubes.iter().flatten().for_each(|&ball| balls[usize::from(ball)] += 1);
        let homes: Vec<_> = balls.iter().map(|balls| balls.div_ceil(level.capacity)).collect();
        let mut split = Set::NONE;
        iter::zip(0..MAX_TUBES, &homes).for_each(|(colour, &homes)| split.insert_if(colour, homes > 1));
        let mut contents = Vec::with_capacity(level.tubes.len() * level.capacity * (level.capacity + 7) / 2);
        contents.push(Contents { room: level.capacity as u8, ..Contents::default() });
        let mut rack = Self {
            contents,
            depths: Vec::new(),
            start: [EMPTY; MAX_TUBES],
            len: level.tubes.len(),
            capacity: level.capacity as u8,
            overfull: homes.iter().sum::<usize>() > level.tubes.len(),
            homes,
            split,
        };
        for role in ROLES {
            for colour in 0..level.colours.len() {
                rack.list_runs(EMPTY, colour as u8, if rack.homes[colour] == 1 { role } else { Role::None });
            }
        }
        let mut listed =
            FxHashMap::with_capacity_and_hasher(level.tubes.len() * level.capacity, FxBuildHasher);
        for (place, balls) in level.tubes.iter().enumerate() {
            rack.start[place] = balls.chunk_by(u8::eq).fold(EMPTY, |below, run| match below {
                EMPTY => rack.pure(run[0].into(), run.len() as u8),
                _ => {
                    *listed
                        .entry((below, run[0]))
                        .or_insert_with(|| rack.list_runs(below, run[0], Role::None))
                        + run.len() as Tube
                }
            });
        }
        rack.depths = rack.tabulate(|top, below: Option<Depths>| match below {
            None => {
                let may_stay = if top.role == Role::Shelter { 0 } else { top.run };
                Depths { bottom: top.colour, may_stay, perches: Set::NONE }
            }
            Some(mut depths) => {
                depths.perches.insert_if(top.colour() % MAX_TUBES, top.room > 0);
                depths
            }
        });
        rack
    }

    /// Lists a tube under every run of `colour` that fits, and returns the number before the first.
    fn list_runs(&mut self, below: Tube, colour: u8, role: Role) -> Tube {
        let (before, room) = (self.contents.len() - 1, self[below].room);
        self.contents.extend((1..=room).map(|run| Contents { colour, run, room: room - run, below, role }));
        before as Tube
    }

    fn pure(&self, colour: usize, balls: u8) -> Tube {
        colour as Tube * Tube::from(self.capacity) + Tube::from(balls)
    }

    /// An undecided tube in another role.
    pub(crate) fn cast(&self, tube: Tube, role: Role) -> Tube {
        tube + (role as Tube - Role::Undecided as Tube) * self.pure(self.homes.len(), 0)
    }

    /// A value for every tube, from its contents and, if it is mixed, the value below its top run.
    pub(crate) fn tabulate<T: Copy>(&self, value: impl Fn(Contents, Option<T>) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.contents.len());
        for &top in &self.contents {
            values.push(value(top, top.is_mixed().then(|| values[usize::from(top.below)])));
        }
        values
    }

    #[inline]
    pub(crate) fn depths(&self, tube: Tube) -> Depths {
        self.depths[usize::from(tube)]
    }

    /// A tube, then the same without its top run, and so on down to its bottom run.
    pub(crate) fn runs(&self, tube: Tube) -> impl Iterator<Item = Contents> {
        iter::successors(Some(self[tube]), |top| Some(self[top.below])).take_while(|top| top.run > 0)
    }

    /// Moves some balls of a top run, which the caller knows to be legal.
    #[inline]
    pub(crate) fn carry(&self, tubes: &mut Tubes, from: usize, to: usize, balls: u8) {
        let source = self[tubes[from]];
        tubes[from] = if balls == source.run { source.below } else { tubes[from] - Tube::from(balls) };
        tubes[to] = match tubes[to] {
            EMPTY => self.pure(source.colour(), balls),
            target => target + Tube::from(balls),
        };
    }

    pub(crate) fn is_solved(&self, tubes: &Tubes) -> bool {
        let tubes = tubes[..self.len].iter().map(|&tube| self[tube]);
        if self.overfull || tubes.clone().any(Contents::is_mixed) {
            return false;
        }
        let part_filled = tubes.filter(|tube| tube.run > 0 && tube.room > 0);
        let colours = part_filled.clone().fold(Set::NONE, |colours, tube| colours | Set::of(tube.colour()));
        colours.len() as usize == part_filled.count()
    }

    /// Puts tubes in the order that stands for all their orders. Insertion suits them, as a move
    /// leaves all but a few in place.
    #[inline]
    pub(crate) fn sort(&self, tubes: &mut Tubes) {
        let tubes = &mut tubes[..self.len];
        for next in 1..tubes.len() {
            let (tube, mut place) = (tubes[next], next);
            while place > 0 && tubes[place - 1] < tube {
                tubes[place] = tubes[place - 1];
                place -= 1;
            }
            tubes[place] = tube;
        }
    }
}

impl Index<Tube> for Rack {
    type Output = Contents;

    #[inline]
    fn index(&self, tube: Tube) -> &Contents {
        &self.contents[usize::from(tube)]
    }
}

/// A key is the tubes themselves.
#[inline]
pub(crate) fn unpack(key: &[Word]) -> Tubes {
    let key: &[Tube] = bytemuck::cast_slice(key);
    let mut tubes = [EMPTY; MAX_TUBES];
    tubes[..key.len()].copy_from_slice(key);
    tubes
}
