// The normal equations of a least-squares fit on Vec<Vec<f32>>, with inclusive and reversed ranges.
use std::time::Instant;

#[inline(never)]
#[no_mangle]
pub fn normal_matrix(samples: &[Vec<f32>], gram: &mut [Vec<f32>]) {
    let features = gram.len();
    for i in 0..features {
        for j in 0..=i {
            let mut sum = 0.0;
            for s in (0..samples.len()).rev() {
                sum += samples[s][i] * samples[s][j];
            }
            gram[i][j] = sum;
        }
    }
}

fn main() {
    let features = size_argument(700);
    let samples: Vec<_> = (0..3 * features).map(|s| random_values(features, s as u32)).collect();
    let mut gram = vec![vec![0.0; features]; features];

    let start = Instant::now();
    normal_matrix(&samples, &mut gram);
    eprintln!("seconds {:.6}", start.elapsed().as_secs_f64());

    print_hash("gram", &gram.concat());
}

fn size_argument(otherwise: usize) -> usize {
    std::env::args().nth(1).map_or(otherwise, |text| text.parse().expect("a size"))
}

fn random_values(count: usize, mut seed: u32) -> Vec<f32> {
    (0..count)
        .map(|_| {
            seed = seed.wrapping_mul(1664525).wrapping_add(1013904223);
            ((seed >> 8) % 2001) as f32 / 1000.0 - 1.0
        })
        .collect()
}

fn print_hash(name: &str, values: &[f32]) {
    let bytes = values.iter().flat_map(|value| value.to_le_bytes());
    let hash = bytes.fold(14695981039346656037u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(1099511628211)
    });
    println!("{name} {hash:016x}");
}
