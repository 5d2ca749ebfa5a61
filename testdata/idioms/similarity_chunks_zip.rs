// Dot products of queries with stored embeddings, through chunks_exact and zip.
use std::time::Instant;

#[inline(never)]
#[no_mangle]
pub fn similarities(queries: &[f32], items: &[f32], scores: &mut [f32], dims: usize) {
    let count = items.len() / dims;
    for (query, row) in queries.chunks_exact(dims).zip(scores.chunks_exact_mut(count)) {
        for (item, score) in items.chunks_exact(dims).zip(row.iter_mut()) {
            *score = query.iter().zip(item).map(|(q, x)| q * x).sum();
        }
    }
}

fn main() {
    let dims = size_argument(384);
    let (queries, items) = (2 * dims + 1, 8 * dims);
    let (q, x) = (random_values(queries * dims, 1), random_values(items * dims, 2));
    let mut scores = random_values(queries * items, 3);

    let start = Instant::now();
    similarities(&q, &x, &mut scores, dims);
    eprintln!("seconds {:.6}", start.elapsed().as_secs_f64());

    print_hash("scores", &scores);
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
