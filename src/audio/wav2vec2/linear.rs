//! Matrix products against weights that are packed once, in 32-bit floats or 8-bit integers.
//!
//! In integers each row of weights has its own scale, and each row of input is given its own scale and
//! zero as it comes. A row's result thus depends on no other row, and so not on blocks or threads.

use multiversion::multiversion;
use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix, QuantParams};
use rten_simd::SimdOp;
use rten_tensor::prelude::*;
use rten_tensor::{Matrix, MatrixLayout};
use rten_vecmath::MinMax;

const SHAPES_AGREE: &str = "shapes were checked when the model was opened";

/// The arithmetic of a model's large matrix products.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// The model as it was trained.
    Float32,
    /// Faster and smaller. A processor that cannot add up 8-bit products without overflow
    /// (x86 without AVX-512 VNNI) uses `Float32` instead.
    Int8,
}

impl Precision {
    pub(super) fn on_this_processor(self) -> Precision {
        let integers = GemmExecutor::<u8, i8, i32>::new();
        if integers.may_saturate() || integers.kernel_name().contains("generic") {
            Precision::Float32
        } else {
            self
        }
    }
}

/// Every run of `width` values that starts at a multiple of `step`, as the rows of a matrix. They may
/// overlap, so a convolution over frames stored one after another is a product with no copying.
pub(super) fn windows(values: &[f32], width: usize, step: usize) -> Matrix<'_> {
    let rows = values.len().checked_sub(width).map_or(0, |spare| spare / step + 1);
    Matrix::from_slice_with_strides([rows, width], values, [step, 1])
        .expect("the last row ends within the values")
}

/// `y = x Wᵀ + b`.
pub(super) struct Linear {
    weights: Packed,
    bias: Option<Vec<f32>>,
    inputs: usize,
    outputs: usize,
}

enum Packed {
    Float32(PackedBMatrix<f32>),
    Int8 { values: PackedBMatrix<i8>, scales: Vec<f32> },
}

impl Linear {
    /// `weights` has a row for each output.
    pub(super) fn new(weights: Matrix, bias: Option<Vec<f32>>, precision: Precision) -> Linear {
        let [outputs, inputs] = weights.shape();
        let weights = match precision {
            Precision::Float32 => Packed::Float32(GemmExecutor::<f32>::new().prepack_b(weights.transposed())),
            Precision::Int8 => {
                let mut values = vec![0; outputs * inputs];
                let rows = rows(weights).zip(values.chunks_exact_mut(inputs));
                let scales = rows.map(|(row, values)| quantize_weights(row, values)).collect();
                let values = Matrix::from_data([outputs, inputs], &values[..]);
                Packed::Int8 {
                    values: GemmExecutor::<u8, i8, i32>::new().prepack_b(values.transposed()),
                    scales,
                }
            }
        };
        Linear { weights, bias, inputs, outputs }
    }

    pub(super) fn inputs(&self) -> usize {
        self.inputs
    }

    pub(super) fn outputs(&self) -> usize {
        self.outputs
    }

    pub(super) fn apply(&self, frames: &[f32]) -> Vec<f32> {
        self.slide(frames, self.inputs)
    }

    /// Applies the layer to the inputs that start at every `step`th value.
    pub(super) fn slide(&self, values: &[f32], step: usize) -> Vec<f32> {
        let input = windows(values, self.inputs, step);
        let mut output = vec![0.0; input.rows() * self.outputs];
        match &self.weights {
            Packed::Float32(weights) => {
                let options =
                    GemmOptions { bias: self.bias.as_deref().map(BiasVector::Row), ..Default::default() };
                GemmExecutor::<f32>::new()
                    .gemm(&mut output, GemmInputA::Unpacked(input), GemmInputB::Packed(weights), options)
                    .expect(SHAPES_AGREE);
            }
            Packed::Int8 { values, scales } => {
                let input = QuantizedRows::new(input);
                input.multiply(values, bytemuck::cast_slice_mut(&mut output));
                for (sums, &scale) in output.chunks_exact_mut(self.outputs).zip(&input.scales) {
                    dequantize(sums, scale, scales, self.bias.as_deref());
                }
            }
        }
        output
    }
}

fn rows<'a>(matrix: Matrix<'a>) -> impl Iterator<Item = &'a [f32]> {
    (0..matrix.rows()).map(move |row| matrix.slice(row).data().expect("rows are contiguous"))
}

/// Row `i` stands for `scales[i] * (values - zeros[i])`.
struct QuantizedRows {
    values: Vec<u8>,
    zeros: Vec<u8>,
    scales: Vec<f32>,
}

impl QuantizedRows {
    fn new(input: Matrix) -> QuantizedRows {
        let mut values = vec![0; input.rows() * input.cols()];
        let rows = rows(input).zip(values.chunks_exact_mut(input.cols()));
        let (zeros, scales) = rows.map(|(row, values)| quantize_input(row, values)).unzip();
        QuantizedRows { values, zeros, scales }
    }

    fn multiply(&self, weights: &PackedBMatrix<i8>, sums: &mut [i32]) {
        let input = Matrix::from_data([self.zeros.len(), weights.rows()], &self.values[..]);
        let options =
            GemmOptions { a_quant: Some(QuantParams { zero_point: &self.zeros }), ..Default::default() };
        GemmExecutor::<u8, i8, i32>::new()
            .gemm(sums, GemmInputA::Unpacked(input), GemmInputB::Packed(weights), options)
            .expect(SHAPES_AGREE);
    }
}

/// Returns the zero and the scale of `values`.
fn quantize_input(row: &[f32], values: &mut [u8]) -> (u8, f32) {
    let (low, high) = MinMax::new(row).dispatch();
    let (low, high) = (low.min(0.0), high.max(0.0));
    // One step is left spare, since zero must fall on a step.
    let scale = ((high - low) / 254.0).max(f32::MIN_POSITIVE);
    let zero = (-low / scale).ceil() as u8;
    round_to_bytes(row, scale, zero, values);
    (zero, scale)
}

/// Returns the scale of `values`.
fn quantize_weights(row: &[f32], values: &mut [i8]) -> f32 {
    let (low, high) = MinMax::new(row).dispatch();
    let scale = (high.max(-low) / 127.0).max(f32::MIN_POSITIVE);
    round_to_bytes(row, scale, 0, bytemuck::cast_slice_mut(values));
    scale
}

/// Writes the low byte of `value / scale + zero`.
#[multiversion(targets("x86_64+avx2"))]
fn round_to_bytes(values: &[f32], scale: f32, zero: u8, bytes: &mut [u8]) {
    // Adding 1.5 * 2^23 rounds to an integer and leaves it in the low bits, which a cast does slowly.
    let (inverse, rounder) = (scale.recip(), 12_582_912.0 + f32::from(zero));
    for (byte, value) in bytes.iter_mut().zip(values) {
        *byte = (value * inverse + rounder).to_bits() as u8;
    }
}

/// Replaces the integer sums whose bits are in `row` with the numbers that they stand for.
#[multiversion(targets("x86_64+avx2"))]
fn dequantize(row: &mut [f32], input_scale: f32, weight_scales: &[f32], bias: Option<&[f32]>) {
    for (value, scale) in row.iter_mut().zip(weight_scales) {
        *value = value.to_bits().cast_signed() as f32 * (input_scale * scale);
    }
    for (value, bias) in row.iter_mut().zip(bias.unwrap_or_default()) {
        *value += bias;
    }
}
