//! The kernels against plain loops, and what a file may not hold.

use super::kernel::{Gathered, Job, Product};
use super::tensors::{self, Tensor};
use super::*;
use crate::puzzles::Dice;
use crate::search::Instructions;

fn random_rows(count: usize, columns: usize, least: f32, dice: &mut Dice) -> Rows {
    let mut rows = Rows::zeros(count, columns);
    for row in 0..count {
        rows.row_mut(row)[..columns].fill_with(|| least + dice.between(0, 999) as f32 / 999.0);
    }
    rows
}

fn random_layer(taps: usize, inputs: usize, outputs: usize, dice: &mut Dice) -> Layer {
    let mut layer = Layer::zeros(taps, inputs, outputs);
    let mut draw = || dice.between(0, 999) as f32 / 999.0 - 0.5;
    (0..taps * inputs).for_each(|row| layer.of_input_mut(row / inputs, row % inputs).fill_with(&mut draw));
    layer.bias_mut().fill_with(draw);
    layer
}

/// 15 cells, so that every size of tile is used.
fn grid() -> Grid {
    Grid::new((0..16).filter(|&cell| cell != 5).map(|cell| [cell / 4, cell % 4]).collect())
}

#[test]
fn a_convolution_is_the_sum_over_its_taps_in_floats_and_nearly_so_in_integers() {
    let (dice, grid) = (&mut Dice::new(1), grid());
    for (taps, inputs, outputs) in [(9, 11, 32), (5, 40, 50), (1, 3, 1)] {
        let (mut layer, input) =
            (random_layer(taps, inputs, outputs, dice), random_rows(15, inputs, 0.0, dice));
        for tolerance in [1e-4, 0.08] {
            let mut out = Rows::zeros(15, outputs);
            layer.add(&mut out, &input, &grid.neighbours, &mut Vec::new());
            for (cell, output) in (0..15 * outputs).map(|at| (at / outputs, at % outputs)) {
                let term = |at: usize| {
                    let (tap, from) = (at / inputs, at % inputs);
                    input.row(grid.neighbours[cell][tap].into())[from] * layer.of_input(tap, from)[output]
                };
                let expected = layer.bias()[output] + (0..taps * inputs).map(term).sum::<f32>();
                assert!((out.row(cell)[output] - expected).abs() < tolerance, "{taps} taps, {tolerance}");
            }
            layer.quantise();
        }
    }
}

#[test]
fn every_set_of_instructions_gives_the_same_bits() {
    let (dice, grid) = (&mut Dice::new(2), grid());
    let (input, weights) = (random_rows(15, 64, 0.0, dice), random_rows(5 * 40, 64, -0.5, dice));
    let (mut bytes, neighbours) = (Vec::new(), &grid.neighbours[..]);
    let scale = input.quantise(&mut bytes);
    let mut any_byte = || (dice.between(0, 254) as i32 - 127) as u8;
    let small: Vec<_> = (0..50 * 64).map(|_| i32::from_ne_bytes([(); 4].map(|()| any_byte()))).collect();
    let [portable, others @ ..] = ["portable", "avx2", ""].map(|limit| {
        let run = |job: Job| simd::run_with(Instructions::up_to(limit), job);
        let mut outs = [Rows::zeros(15, 64), Rows::zeros(15, 64), Rows::zeros(5 * 40, 64)];
        let ([a, b, c], bias, scales) = (&mut outs, weights.row(0), Some((weights.row(1), scale)));
        let floats = Gathered { words: &input.values, width: 64, depth: 40, taps: 5, neighbours };
        let integers = Gathered { words: &bytes[..], width: 16, depth: 10, taps: 5, neighbours };
        run(Job::Floats(Product { input: floats, weights: weights.all(), scales: None, bias, out: a }));
        run(Job::Integers(Product { input: integers, weights: &small, scales, bias, out: b }));
        run(Job::Outer { input: floats, other: &input, out: c });
        outs
    });
    assert!(portable.iter().all(|out| out.all().iter().all(|&value| value != 0.0)));
    assert_eq!(others.map(|outs| outs == portable), [true; 2]);
}

#[test]
fn the_symmetries_are_those_of_the_turned_grids() {
    let grid = grid();
    let images: Vec<_> = (0..SYMMETRIES).map(|symmetry| grid.turned(symmetry)).collect();
    let mut cells = grid.cells.clone();
    for turn in 0..8 {
        let next = |&[row, column]: &[u16; 2]| if turn == 4 { [column, row] } else { [column, 3 - row] };
        cells = cells.iter().map(next).collect();
        let neighbours = Grid::new(cells.clone()).neighbours;
        assert_eq!(images.iter().filter(|&image| *image == neighbours).count(), 1);
    }
}

fn stored() -> Stored {
    let dice = &mut Dice::new(3);
    let mut layers =
        |shapes: &[_]| shapes.iter().map(|&(taps, from, to)| random_layer(taps, from, to, dice)).collect();
    let network = Network {
        trunk: layers(&[(9, 2, 4), (1, 8, 6), (5, 4, 6), (9, 6, 4)]),
        policy: layers(&[(1, 13, 3), (1, 3, 1)]),
        value: layers(&[(1, 8, 1)]),
    };
    let (planes, features) = (vec!["a".into(), "b".into()], vec!["c".into()]);
    let header = Header { format_version: 1, kind: Kind::Cnn, planes, features, ..Header::default() };
    Stored { header, network, state: vec![1.0, 2.0] }
}

#[test]
fn a_file_reads_back_as_it_was_written() {
    let (bytes, written) = (stored().to_bytes(), stored());
    let read = Stored::parse(&bytes).unwrap();
    assert!(read.network == written.network && read.state == written.state && Stored::is_ours(&bytes));
    assert_eq!(read.to_bytes(), bytes);
}

#[test]
fn no_cut_and_no_changed_byte_gives_another_network() {
    let (bytes, network) = (stored().to_bytes(), stored().network);
    for at in (0..bytes.len()).step_by(3) {
        assert!(Stored::parse(&bytes[..at]).unwrap_err().contains("damaged"));
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        assert!(!Stored::parse(&changed).is_ok_and(|read| read.network != network), "byte {at}");
    }
}

#[test]
fn a_refusal_names_the_cause() {
    let refusal = |change: fn(&mut Stored)| {
        let mut stored = stored();
        change(&mut stored);
        Stored::parse(&stored.to_bytes()).unwrap_err()
    };
    assert!(
        refusal(|it| it.network.policy[1].bias_mut()[0] = f32::NAN).contains("`policy.1.bias` holds NaN")
    );
    assert!(refusal(|it| it.header.format_version = 2).contains("use a newer searchlab"));
    let misfit = refusal(|it| it.header.features.push("d".into()));
    assert!(misfit.contains("`policy.0.weight` has the shape [3, 13], where [3, 14] fits"), "{misfit}");

    let mut tensors = tensors::of(&stored().network);
    tensors.insert("norm.weight".into(), Tensor { shape: vec![1], values: vec![1.0] });
    assert!(
        tensors::network(tensors.clone(), Some(2), 1)
            .unwrap_err()
            .contains("`norm.weight` belongs to no layer")
    );
    tensors.remove("blocks.0.pool.bias");
    assert!(
        tensors::network(tensors, Some(2), 1).unwrap_err().contains("lacks the tensor `blocks.0.pool.bias`")
    );
}
